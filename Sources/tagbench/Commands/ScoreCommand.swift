import CommandKit
import Foundation
import Runner

struct ScoreCommand: Command {
  static let about = About(
    "score", "Make a run folder from answers given elsewhere, such as on a phone.",
    discussion: """
      The predictions file has an id column and any answer, price or score columns of samples.csv. A sample \
      without a row counts as an error.
      """,
    examples: ["tagbench score photos --predictions phone.csv --out runs/phone"])

  var samples = DatasetFlags()
  @Option("predictions", "FILE", "The answers, one row for each sample") var predictions: URL
  var output = OutputFlags()
  var rules = RuleFlags()
  var work = WorkFlags()

  func run() throws { try output.write(predictionRun()) }

  private func predictionRun() throws -> PredictionRun {
    let inputs = try samples.inputs(with: rules.sources)
    let scorer = try PredictionScorer(inputs, predictions: predictions, options: rules.tables.options)
    scorer.warnings.forEach(Console.warn)
    return PredictionRun(inputs, scorer: scorer, workers: work.workers(makesThumbnails: !output.noPhotos))
  }
}
