import Basics
import Foundation
import Tables
import TagPipeline

/// The listings of one file from a marketplace.
///
/// Exports hold buyers' names and addresses, and a damaged row can put those in any column. So a row
/// that cannot be read is skipped with a fixed reason, and no message quotes a cell.
struct Export {
  /// A comp, and what tells it from another sale of the same listing.
  struct Listing {
    var comp: Comp
    /// eBay's item number, which all its exports share.
    var itemNumber: String?
    /// Used only to find duplicates, and never written.
    var order: String?
  }

  var format: String
  /// Each row or item by its number.
  var entries: [(number: Int, listing: Result<Listing, SkipReason>)]
  /// "row" or "item".
  var entryName: String
  var warnings: [String] = []
}

extension Export {
  /// Tells the format by content.
  init(at url: URL, options: TableOptions) throws {
    let (bytes, file) = (try InputFile.bytes(at: url), url.relativePath)
    // Both marketplaces write their reports the American way.
    let options = TableOptions(
      dateOrder: options.dateOrder ?? .monthFirst, decimalMark: options.decimalMark ?? .point,
      currency: options.currency ?? .usDollar)
    if JSONFile.recognizes(bytes) || url.pathExtension.lowercased() == "json" {
      self = try EbayJSON.export(from: JSONFile.data(from: bytes, file: file), file: file, options: options)
      return
    }
    let hints = PoshmarkReport.columns + EbayOrders.columns
    let header = try Table(bytes: bytes, file: file, hints: hints).header
    let formats: [any ReportFormat.Type] = [PoshmarkReport.self, EbayOrders.self]
    guard let format = formats.first(where: { $0.required.allSatisfy { header.contains(where: $0.isNamed) } })
    else {
      let needs = formats.map { "\($0.name) (\($0.required.map(\.name).joined(separator: ", ")))" }
      throw InputError(
        "its header is not that of a \(needs.joined(separator: " or an "))", file: file,
        remedy: "Export the report again. A table of your own with a price column goes straight to --comps.")
    }
    let cells = try CellReader(Table(bytes: bytes, file: file, columns: format.columns), options: options)
    let report = format.init(cells)
    let entries = cells.table.filter(report.isEntry).map { row in
      (row.number, Result { () throws(SkipReason) in try report.listing(in: row) })
    }
    self.init(format: format.name, entries: entries, entryName: "row", warnings: cells.table.warnings)
  }
}
