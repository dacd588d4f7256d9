import Basics
import CommandKit
import Datasets
import Foundation
import Tables

struct CompsImportCommand: Command {
  static let about = About(
    "comps import", "Turn marketplace exports, or any tables of listings, into one comps file.",
    discussion: """
      Reads Poshmark, Mercari and Depop sales reports, eBay's orders and transaction reports and API answers, \
      Apify's sold listings, and any other table or JSON list with a price. Nothing about buyers is copied or printed.
      """,
    examples: [
      "tagbench comps import poshmark-sales.csv ebay-search.json --out comps.csv",
      "tagbench comps import verkauft.csv --column Preis=price --column Datum=date --out comps.csv",
    ])

  @Operand("FILE", "The exports; each one's format is detected") var files: [URL]
  @Option("out", "FILE", "The comps file to write") var out: URL
  @Option("column", "HEADER=NAME", "Take a column as NAME, such as price or date, or as ignore")
  var choices: [ColumnChoice]
  @Flag("force", "Replace an existing comps file, keeping a .bak copy") var isForced: Bool
  var tables = TableFlags()

  func run() throws {
    try checkOutput()
    let imported = try phase("Reading the exports") {
      try CompsImport(files: files, choices: choices, options: tables.options)
    }
    imported.warnings.forEach(Console.warn)
    imported.summary.forEach(Console.result)
    guard !imported.comps.isEmpty else {
      throw InputError(DatasetFault.noCompsImported)
    }
    if let backup = try Backup.keep(out) { Console.result("Kept the old file as \(backup.relativePath).") }
    try phase("Writing the comps") {
      try CompsFile.write(
        imported.comps, to: out, currency: tables.currency ?? .usDollar, isSynthetic: imported.isSynthetic)
    }

    let total = imported.comps.count
    let sold = imported.comps.count { $0.status == .sold }
    Console.result(
      "Wrote \(out.relativePath): \(total.counting("comp")) (\(sold) sold, \(total - sold) active).")
  }

  /// Refuses an `--out` that would destroy something.
  private func checkOutput() throws {
    if files.contains(where: out.isSamePlace) {
      throw UsageError("--out names one of the exports, which would be lost. Name a new file.")
    }
    if out.isFolder { throw UsageError("--out names a folder. Name a file, such as comps.csv in it.") }
    if !isForced, FileManager.default.fileExists(atPath: out.path) {
      throw InputError(OutputFault.fileExists, file: out.relativePath)
    }
  }
}
