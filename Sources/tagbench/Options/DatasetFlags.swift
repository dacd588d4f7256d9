import CommandKit
import Foundation
import RunRecord
import Runner

/// The samples to evaluate, and what they are judged by.
struct DatasetFlags: ParameterGroup {
  @Operand("DATASET", "A labels file, or a folder that holds labels.csv") var dataset: URL
  @Option("split", "NAME", "Only the samples of this split (default: all but the holdout)") var split: String?
  @Option("outcome", "OUTCOME", "What makes a sample correct, for bands and calibration")
  var outcome = Outcome.brand
  @Option("name", "TEXT", "The run's name in reports") var name: String?

  /// Reads and checks every input, and prints the warnings.
  func inputs(with sources: PipelineSources) throws -> RunInputs {
    let inputs = try phase("Reading the inputs") {
      try RunInputs(dataset: dataset, split: split, outcome: outcome, sources: sources, name: name)
    }
    inputs.warnings.forEach(Console.warn)
    return inputs
  }
}
