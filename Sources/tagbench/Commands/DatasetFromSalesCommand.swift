import Basics
import CommandKit
import DatasetCare
import Datasets
import Foundation
import Tables

struct DatasetFromSalesCommand: Command {
  static let about = About(
    "dataset from-sales",
    "Make a back-test of the pricing from files of sales, with no photo and no labelling.",
    discussion: """
      Each sale becomes a sample whose tag text is its brand, and is priced from earlier days only. The splits are \
      tuning, validation and holdout: in order of time, or by a hash if the sales have no dates.
      """,
    examples: ["tagbench dataset from-sales poshmark-sales.csv --out back-test"])

  @Operand("SALES", "Any files that `comps import` reads") var files: [URL]
  @Option("out", "DIR", "The folder for labels.csv and comps.csv") var out: URL
  @Option("column", "HEADER=NAME", "Take a column as NAME, such as price or date, or as ignore")
  var choices: [ColumnChoice]
  @Flag("force", "Replace the labels and comps in DIR, keeping .bak copies") var isForced: Bool
  var tables = TableFlags()

  func run() throws {
    let labels = out.appending(path: "labels.csv")
    let comps = out.appending(path: "comps.csv")
    try [labels, comps].forEach(checkOutput)
    let imported = try phase("Reading the sales") {
      try CompsImport(files: files, choices: choices, options: tables.options)
    }
    imported.warnings.forEach(Console.warn)
    imported.summary.forEach(Console.result)

    let backTest = try phase("Making the samples") { try BackTest(imported.comps) }
    try phase("Writing the dataset") {
      try backTest.write(
        labels: labels, comps: comps, currency: tables.currency ?? .usDollar,
        isSynthetic: imported.isSynthetic)
    }
    let order =
      backTest.isDated ? "in order of time" : "by a hash, since the sales do not span three known days"
    Console.result("Wrote \(out.relativePath), split \(order):")
    backTest.summary.forEach(Console.result)
    Console.note("Next: `tagbench run \(out.relativePath) --outcome price`, or `tagbench tune` on it.")
  }

  private func checkOutput(_ file: URL) throws {
    if files.contains(where: file.isSamePlace) {
      throw UsageError("--out holds one of the files of sales, which would be lost. Name a new folder.")
    }
    if !isForced, FileManager.default.fileExists(atPath: file.path) {
      throw InputError(OutputFault.fileExists, file: file.relativePath)
    }
  }
}
