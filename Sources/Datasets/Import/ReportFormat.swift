import Basics
import Tables
import TagPipeline

/// A marketplace's table of sales.
protocol ReportFormat {
  static var name: String { get }
  /// The columns by which the format is known.
  static var required: [Column] { get }
  static var columns: [Column] { get }

  var cells: CellReader { get }

  init(_ cells: CellReader)

  /// Whether the row stands for a sale, and is not a footer.
  func isEntry(_ row: Row) -> Bool
  func listing(in row: Row) throws(SkipReason) -> Export.Listing
}

extension ReportFormat {
  func price(_ column: Column, in row: Row) throws(SkipReason) -> Double {
    guard cells.text(column, in: row) != nil else { throw .noPrice }
    guard let price = try reading(or: .badPrice, { try cells.price(column, in: row) }) else {
      throw .otherCurrency
    }
    guard price > 0 else { throw .noPrice }
    return price
  }

  /// Swaps an error, which quotes its cell, for a reason, which does not.
  func reading<Value>(or reason: SkipReason, _ read: () throws -> Value) throws(SkipReason) -> Value {
    do { return try read() } catch { throw reason }
  }
}
