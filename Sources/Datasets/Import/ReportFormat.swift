import Basics
import Tables
import TagPipeline

/// A marketplace's table of sales.
protocol ReportFormat {
  static var name: String { get }
  /// The columns by which the format is known.
  static var required: [Column] { get }
  static var columns: [Column] { get }
  /// A row that fills none of these is a footer, and stands for no sale.
  static var entryColumns: [Column] { get }

  var cells: CellReader { get }

  init(_ cells: CellReader)

  func listing(in row: Row) throws(SkipReason) -> Export.Listing
}

private let mixedCategories: Set = [
  "tops", "shirts", "accessories", "other", "bottoms", "onepieces", "swim", "footwear",
]

extension ReportFormat {
  func price(_ column: Column, in row: Row) throws(SkipReason) -> Double {
    guard cells.text(column, in: row)?.isPlaceholder == false else { throw .noPrice }
    guard let price = try reading(or: .badPrice, { try cells.price(column, in: row) }) else {
      throw .otherCurrency
    }
    guard price > 0 else { throw .noPrice }
    return price
  }

  func day(_ column: Column, in row: Row) throws(SkipReason) -> Day? {
    try reading(or: .badDate) { try cells.day(column, in: row) }
  }

  /// The category, unless it holds several kinds of garment; the title then says more.
  func garment(_ category: Column, in row: Row) -> String? {
    guard let name = cells.text(category, in: row)?.lowercased(), !name.isPlaceholder else { return nil }
    let isMixed = name.contains("&") || name.contains(" and ") || mixedCategories.contains(name.keyword)
    return isMixed ? nil : name
  }

  /// Swaps an error, which quotes its cell, for a reason, which does not.
  func reading<Value>(or reason: SkipReason, _ read: () throws -> Value) throws(SkipReason) -> Value {
    do { return try read() } catch { throw reason }
  }
}
