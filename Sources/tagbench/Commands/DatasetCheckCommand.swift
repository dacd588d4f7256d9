import CommandKit
import DatasetCare
import Datasets
import Foundation
import RunRecord
import Runner

struct DatasetCheckCommand: Command {
  static let about = About(
    "dataset check", "List every problem of a dataset at once.",
    discussion: "The exit status is 2 if there are errors. Warnings are things that may be intended.",
    examples: ["tagbench dataset check datasets/sample"])

  @Operand("DATASET", "A labels file, or a folder that holds labels.csv") var dataset: URL
  @Flag("strict", "End with status 2 on warnings too") var isStrict: Bool
  var rules = RuleFlags()

  func run() throws {
    let check = try phase("Checking the labels, photos and comps") { try checkDataset() }
    Console.result(check.summary.joined(separator: "\n"))
    if check.errorCount > 0 || (isStrict && !check.problems.isEmpty) { throw ExitStatus.wrongInput }
  }

  private func checkDataset() throws -> DatasetCheck {
    let config = try rules.config.map(HarnessConfig.init(file:)) ?? HarnessConfig()
    let highBand = DatasetCheck.BandTarget(
      target: config.calibration.targets.high, confidence: config.calibration.confidence)
    let namesCatalog = rules.catalog != nil || rules.catalogOnly != nil
    return try DatasetCheck(
      at: dataset, options: rules.tables.options, namesCatalog: namesCatalog, highBand: highBand
    ) { dataset in
      var sources = rules.sources
      if !namesCatalog { sources.catalog = dataset.location.catalogFile }
      let loaded = try LoadedPipeline(sources)
      return (loaded.pipeline.catalog, loaded.warnings)
    }
  }
}
