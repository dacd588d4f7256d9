import Basics
import Foundation
import Tables

/// The listings of one file from a marketplace, a scraper or a seller.
///
/// Exports hold buyers' names and addresses, and a damaged row can put those in any column. So a row
/// that cannot be read is skipped with a fixed reason, and no message quotes a cell.
struct Export {
  var file: String
  var format: String
  /// Each row or item by its number.
  var entries: [(number: Int, listing: Result<Listing, SkipReason>)]
  /// Whether the entries are the items of JSON, and not rows.
  var isJSON = false
  var header: [String] = []
  var isSynthetic = false
  var warnings: [String] = []
}

extension Export {
  /// Tells the format by content.
  init(bytes: [UInt8], file: String, choices: [ColumnChoice] = [], options: TableOptions) throws {
    guard JSONFile.recognizes(bytes) || file.lowercased().hasSuffix(".json") else {
      try self.init(
        ListingReader.table(in: bytes, file: file, choices: choices, options: options), options: options)
      return
    }
    if let export = EbayJSON.export(
      from: try JSONFile.data(from: bytes, file: file), file: file, options: options)
    {
      self = export
      return
    }
    let rows = try JSONSheet.csv(from: bytes, file: file)
    var options = options
    options.encoding = .utf8
    try self.init(
      ListingReader.table(in: rows, file: file, choices: choices, options: options), options: options)
    isJSON = true
    // The header, which is row 1, is no item.
    entries = entries.map { ($0.number - 1, $0.listing) }
  }

  init(_ table: Table, options: TableOptions) throws {
    var table = table
    var options = options
    options.currency = options.currency ?? .usDollar
    let marketplace = Marketplace.of(table)
    // A marketplace gives every sale a title or a date, and its footers neither, though they may hold sums.
    let columns = marketplace == nil ? [SaleColumn.price, SaleColumn.askingPrice] : [SaleColumn.date]
    let essentials = (columns + [CompColumn.title]).map { table[$0] }
    table.removeRows { footer in essentials.allSatisfy { footer[$0] == nil } }

    let cells = CellReader(table, options: options, quotesCells: false)
    var reader = try ListingReader(cells, marketplace: marketplace)
    let entries = table.map { row in
      (row.number, Result { () throws(Rejection) in try reader.listing(in: row) }.mapError(\.reason))
    }
    // Skipping that one row would leave the rest of its column misread.
    if let doubt = cells.firstUnsettled { throw doubt }
    self.init(
      file: table.file, format: marketplace?.name ?? "table of listings", entries: entries,
      header: table.header,
      isSynthetic: reader.isSynthetic, warnings: cells.warnings)
  }
}
