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
    /// Whether the sale was cancelled or refunded.
    var isUndone = false
  }

  var format: String
  /// Each row or item by its number.
  var entries: [(number: Int, listing: Result<Listing, SkipReason>)]
  /// "row" or "item".
  var entryName: String
  var warnings: [String] = []
}

extension Export {
  private static var formats: [any ReportFormat.Type] {
    [PoshmarkReport.self, EbayOrders.self, MercariReport.self, DepopReport.self]
  }

  /// The marketplaces write their reports the American way, unless the seller lives elsewhere.
  private static let usual = TableOptions(dateOrder: .monthFirst, decimalMark: .point)

  static func format(withHeader header: [String]) -> (any ReportFormat.Type)? {
    formats.first { $0.required.allSatisfy { header.contains(where: $0.isNamed) } }
  }

  /// Tells the format by content.
  init(at url: URL, options: TableOptions) throws {
    let bytes = try InputFile.bytes(at: url)
    let file = url.relativePath
    var options = options
    options.currency = options.currency ?? .usDollar
    if JSONFile.recognizes(bytes) || url.pathExtension.lowercased() == "json" {
      let data = try JSONFile.data(from: bytes, file: file)
      self = try EbayJSON.export(from: data, file: file, options: options)
      return
    }
    let header = try Table(
      bytes: bytes, file: file, hints: Self.formats.flatMap { $0.columns }, encoding: options.encoding
    ).header
    guard let format = Self.format(withHeader: header) else {
      let needs = Self.formats.map { "\($0.name) (\($0.required.map(\.name).joined(separator: ", ")))" }
      throw InputError(
        "its header is not that of a \(needs.listed(with: "or"))", file: file,
        remedy:
          "Export the report again. A table of your own, with a column named price, goes straight to --comps."
      )
    }
    var table = try Table(bytes: bytes, file: file, columns: format.columns, encoding: options.encoding)
    let entryPositions = format.entryColumns.map { table[$0] }
    table.removeRows { row in entryPositions.allSatisfy { row[$0] == nil } }
    try self.init(format.init(CellReader(table, options: options, usual: Self.usual, quotesCells: false)))
  }

  private init(_ report: some ReportFormat) throws {
    let cells = report.cells
    let sales = SaleColumns(cells)
    let entries = cells.table.map { row in
      (row.number, Result { () throws(SkipReason) in try Self.listing(in: row, of: report, sales: sales) })
    }
    // Skipping that one row would leave the rest of its column misread.
    if let doubt = cells.firstUnsettled { throw doubt }
    self.init(format: type(of: report).name, entries: entries, entryName: "row", warnings: cells.warnings)
  }

  private static func listing(in row: Row, of report: some ReportFormat, sales: SaleColumns)
    throws(SkipReason)
    -> Listing
  {
    let standing = try report.reading(or: .unsold) { try sales.standing(of: row) }
    guard standing != .active else { throw .unsold }
    guard standing == .undone else { return try report.listing(in: row) }
    guard var listing = try? report.listing(in: row) else { throw .undone }
    listing.isUndone = true
    return listing
  }
}
