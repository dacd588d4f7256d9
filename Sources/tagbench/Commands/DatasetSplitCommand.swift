import CommandKit
import DatasetCare
import Datasets
import Foundation
import Tables

struct DatasetSplitCommand: Command {
  static let about = About(
    "dataset split", "Fill in the split column, keeping each group together.",
    discussion: "A sample that has a split keeps it, so adding photos never moves the old ones.",
    examples: [
      "tagbench dataset split photos", "tagbench dataset split photos --shares train=60,dev=20,test=20",
    ])

  @Operand("DATASET", "A labels file, or a folder that holds labels.csv") var dataset: URL
  @Option("shares", "NAME=N,...", "The splits and their shares (default: \(SplitShares.standard))")
  var shares: SplitShares?
  @Flag("afresh", "Also move the samples that already have a split") var isAfresh: Bool
  var tables = TableFlags()

  func run() throws {
    let (splitting, backup) = try phase("Editing the labels") {
      try TableEditor.retrying {
        let splitting = try Splitting(
          dataset: dataset, shares: shares, isAfresh: isAfresh, options: tables.options)
        return (splitting, try splitting.save())
      }
    }
    splitting.warnings.forEach(Console.warn)
    backup.map(Console.noteUndo)
    Console.result("Assigned \(splitting.assigned.counting("sample")). The splits now hold:")
    for (name, count) in splitting.counts.sorted(by: <) { Console.result("  \(name): \(count)") }
  }
}

extension SplitShares: ArgumentValue {
  package init?(argument: String) { self.init(argument) }

  package static var expectation: String { "two or more names with their shares, as in \(standard)" }
}
