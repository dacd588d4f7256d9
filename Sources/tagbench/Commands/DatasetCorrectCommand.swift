import CommandKit
import DatasetCare
import Datasets
import Foundation
import Tables

struct DatasetCorrectCommand: Command {
  static let about = About(
    "dataset correct", "Apply a file of corrections, from the report or the app, to a dataset's labels.",
    discussion: "An empty cell changes nothing. If any row is wrong, no correction is applied.",
    examples: ["tagbench dataset correct photos corrections.csv"])

  @Operand("DATASET", "A labels file, or a folder that holds labels.csv") var dataset: URL
  @Operand("CORRECTIONS", "A table of ids and new labels") var corrections: URL
  @Flag("dry-run", "List the changes without making them") var isDryRun: Bool
  var tables = TableFlags()

  func run() throws {
    let (correcting, backup) = try phase("Correcting the labels") {
      try TableEditor.retrying {
        let correcting = try Correcting(dataset: dataset, corrections: corrections, options: tables.options)
        return (correcting, isDryRun ? nil : try correcting.save())
      }
    }
    correcting.warnings.forEach(Console.warn)

    for change in correcting.changes {
      let old = change.old?.quoted ?? "(empty)"
      Console.result("\(change.id): \(change.column) \(old) -> \(change.new.quoted)")
    }
    let cells = correcting.changes.count.counting("cell")
    let samples = Set(correcting.changes.map(\.id)).count.counting("sample")
    Console.result("\(isDryRun ? "Would change" : "Changed") \(cells) of \(samples).")
    backup.map(Console.noteUndo)
  }
}
