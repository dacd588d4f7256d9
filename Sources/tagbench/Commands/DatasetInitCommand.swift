import Basics
import CommandKit
import DatasetCare
import Datasets
import Foundation
import Tables

struct DatasetInitCommand: Command {
  static let about = About(
    "dataset init", "Start a labels file from a folder of photos, and from your own sheet if you have one.",
    examples: [
      "tagbench dataset init photos", "tagbench dataset init photos --labels haul.xlsx --column 'Sold=price'",
      "tagbench dataset init inventory --by-garment",
    ])

  @Operand("FOLDER", "The folder of photos; its subfolders count too") var folder: URL
  @Option("labels", "SHEET", "Your own sheet, CSV, .xlsx or JSON, with a column that names the photos")
  var sheet: URL?
  @Flag("by-garment", "One row for each row of the sheet or, with no sheet, for each subfolder")
  var isByGarment: Bool
  @Option("column", "HEADER=NAME", "Take a column of the sheet as NAME, or as keep or ignore")
  var choices: [ColumnChoice]
  @Option("out", "FILE", "Where to write (default: labels.csv in FOLDER)") var out: URL?
  @Flag("force", "Replace an existing labels file, keeping a .bak copy") var isForced: Bool
  var tables = TableFlags()

  func run() throws {
    guard sheet != nil || choices.isEmpty else {
      throw UsageError("--column needs a sheet: pass --labels SHEET.")
    }
    let file = out ?? folder.appending(path: "labels.csv")
    guard isForced || !FileManager.default.fileExists(atPath: file.path) else {
      throw InputError(OutputFault.fileExists, file: file.relativePath)
    }
    let unit: LabelsDraft.Unit = isByGarment ? .garment : .photo
    let draft = try phase("Finding the photos") {
      try LabelsDraft(
        folder: folder, sheet: sheet, choices: choices, unit: unit, file: file, encoding: tables.encoding)
    }
    draft.warnings.forEach(Console.warn)
    draft.summary.forEach(Console.result)
    if let backup = try phase("Writing the labels", draft.write) {
      Console.result("Kept the old file as \(backup.relativePath).")
    }

    let rows = try phase("Checking the labels") { try readBack(file, besides: draft.warnings) }
    Console.result("Wrote \(file.relativePath): \(rows.counting(unit.rawValue)).")
    Console.note(
      "Next: `tagbench dataset split`, `tagbench label`, `tagbench dataset check` and `tagbench run` on it.")
  }

  /// Warns of whatever a run would object to, unless it is among `told`, and returns the number of rows.
  private func readBack(_ file: URL, besides told: [String]) throws -> Int {
    var rejected = 0
    let dataset = try Dataset(at: file, options: tables.options) { problem in
      rejected += 1
      Console.warn("to be settled before a run: \(problem)")
    }
    for warning in dataset.warnings where !told.contains(warning) { Console.warn(warning) }
    return dataset.samples.count + rejected
  }
}

extension ColumnChoice: ArgumentValue {
  package init?(argument: String) { self.init(argument) }

  package static var expectation: String { "a header and a column's name, as in Sold=price" }
}
