import Basics
import Foundation
import Tables
import TagPipeline

/// Reads a table's cells as typed values. Each method gives `nil` for a blank cell or an absent column.
package final class CellReader {
  package let table: Table
  let options: TableOptions
  // What was learnt of a column or a spelling, so that each is examined once.
  var decimalMarks: [Column: Set<TableOptions.DecimalMark>] = [:]
  var dateOrders: [Column: Set<TableOptions.DateOrder>] = [:]
  var dates: [String: WrittenDate.Reading] = [:]
  var conditions: [String: Condition?] = [:]
  var headerCurrencies: [Column: Currency?] = [:]
  private var notes: [String: (firstRow: Int, example: String?, count: Int)] = [:]

  package init(_ table: Table, options: TableOptions) {
    self.table = table
    self.options = options
  }

  package convenience init(at url: URL, columns: [Column], options: TableOptions) throws {
    try self.init(Table(at: url, columns: columns), options: options)
  }

  /// The table's warnings, then one line for each kind of `note`.
  package var warnings: [String] {
    table.warnings
      + notes.sorted { ($0.value.firstRow, $0.key) < ($1.value.firstRow, $1.key) }.map { remark, note in
        let more = note.count > 1 ? " and \(note.count - 1) more" : ""
        return
          "\(table.file), row \(note.firstRow)\(note.example.map { " (\($0.quoted))" } ?? "")\(more): \(remark)."
      }
  }

  /// Records something assumed about a row, to be told once however many rows share it.
  package func note(_ remark: String, in row: Row, example: String? = nil) {
    notes[remark, default: (row.number, example, 0)].count += 1
  }

  package func text(_ column: Column, in row: Row) -> String? { row[table[column]] }

  /// The error for a cell; `problem` continues `the price "abc"`.
  package func error(_ column: Column, in row: Row, _ problem: String, remedy: String) -> InputError {
    row.error("the \(column.name) \((text(column, in: row) ?? "").quoted) \(problem)", remedy: remedy)
  }

  /// The one convention that the column's cells show, if they show exactly one.
  func convention<Convention>(
    of column: Column, known: inout [Column: Set<Convention>], evidence: (String) -> Convention?
  ) -> Convention? {
    let shown = known[column] ?? Set(table.compactMap { text(column, in: $0).flatMap(evidence) })
    known[column] = shown
    return shown.count == 1 ? shown.first : nil
  }
}
