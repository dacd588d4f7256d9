import Basics
import Foundation
import Tables
import TagPipeline

/// Reads a table's cells as typed values. Each method gives `nil` for a blank cell or an absent column.
package final class CellReader {
  package let table: Table
  let options: TableOptions
  /// Whether messages may show what a cell holds.
  let quotesCells: Bool
  // What was learnt of a column or a spelling, so that each is examined once.
  var decimalMarks: [Column: ColumnSurvey<TableOptions.DecimalMark>] = [:]
  var dateOrders: [Column: ColumnSurvey<TableOptions.DateOrder>] = [:]
  var dates: [String: WrittenDate.Reading] = [:]
  var headerCurrencies: [Column: Currency?] = [:]
  /// The first cell that was ambiguous or contradicted others, which casts doubt on its whole column.
  var firstUnsettled: InputError?
  private var notes = RowNotes()
  private(set) var noteCount = 0

  package init(_ table: Table, options: TableOptions, quotesCells: Bool = true) {
    self.table = table
    self.options = options
    self.quotesCells = quotesCells
  }

  package convenience init(at url: URL, columns: [Column], options: TableOptions) throws {
    try self.init(Table(at: url, columns: columns, encoding: options.encoding), options: options)
    try table.checkShape()
  }

  /// The table's warnings, then one line for each kind of `note`.
  package var warnings: [String] { table.warnings + notes.warnings(in: table.file) }

  /// Records what was left out of a row, to be told once however many rows share it.
  package func note(_ remark: String, in row: Row, example: String? = nil) {
    noteCount += 1
    notes.add(remark, row: row.number, example: quotesCells ? example : nil)
  }

  package func text(_ column: Column, in row: Row) -> String? { row[table[column]] }

  /// Text that says something: `n/a`, `?` and their like count as blank, with a note.
  package func statement(_ column: Column, in row: Row) -> String? {
    guard let text = text(column, in: row) else { return nil }
    guard text.isPlaceholder else { return text }
    note("a placeholder for the \(column.name) was read as an empty cell", in: row, example: text)
    return nil
  }
}
