import Basics
import Foundation
import Tables
import TagPipeline

/// The comps in some marketplace exports, each once, with an account of what was left out.
package struct CompsImport {
  /// What became of one file.
  package struct Source {
    package var file: String
    package var format: String
    /// "row" or "item".
    package var entryName: String
    package var kept = 0
    /// The numbers of the rows or items left out.
    package var skipped: [SkipReason: [Int]] = [:]

    fileprivate var skips: [String] {
      SkipReason.allCases.compactMap { reason in
        skipped[reason].map { "skipped \($0.count): \(reason.rawValue) (\($0.numbered(entryName)))" }
      }
    }
  }

  package private(set) var comps: [Comp] = []
  package private(set) var sources: [Source] = []
  package let warnings: [String]
  /// The sales that were cancelled or refunded.
  let undone: [Comp]

  /// Whether any row is marked as generated.
  package let isSynthetic: Bool
  private(set) var dates = CompDates()

  /// Each of the `choices` applies to the files that have its header.
  package init(files: [URL], choices: [ColumnChoice] = [], options: TableOptions = TableOptions()) throws {
    let exports = try files.map {
      try Export(bytes: InputFile.bytes(at: $0), file: $0.relativePath, choices: choices, options: options)
    }
    for choice in choices where !exports.contains(where: { choice.columnIndex(in: $0.header) != nil }) {
      throw InputError(DatasetFault.chosenColumnAbsent(choice.header))
    }
    self.init(exports)
  }

  init(_ exports: [Export]) {
    warnings = exports.flatMap(\.warnings)
    isSynthetic = exports.contains(where: \.isSynthetic)
    let listings = exports.flatMap { $0.entries.compactMap { try? $0.listing.get() } }
    undone = listings.filter { $0.isUndone && !$0.isRefund }.map(\.comp)
    var ledger = Ledger(listings)
    for export in exports {
      var source = Source(file: export.file, format: export.format, entryName: export.isJSON ? "item" : "row")
      ledger.startFile()
      for (number, listing) in export.entries {
        do {
          comps.append(try ledger.admit(listing.get()))
          source.kept += 1
          dates.note(comps.last?.date, file: export.file, row: export.isJSON ? nil : number)
        } catch {
          source.skipped[error, default: []].append(number)
        }
      }
      sources.append(source)
    }
  }

  /// The account, one line for each file and reason.
  package var summary: [String] {
    sources.flatMap { source in
      ["\(source.file): \(source.format), \(source.kept.counting("comp"))"] + source.skips.map { "  \($0)" }
    }
  }

  /// What was left out, for a run that reads the export itself.
  var skipWarnings: [String] {
    sources.flatMap { source in source.skips.map { "\(source.file), \(source.format): \($0)." } }
  }
}
