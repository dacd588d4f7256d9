import Basics

/// One row of a `Table`.
package struct Row: Sendable {
  let grid: Grid
  let index: Int

  /// The row as a spreadsheet numbers it.
  package var number: Int { grid.number(ofRow: index) }
  /// The cells exactly as they were written.
  package var cells: [String] { grid.cells(ofRow: index) }
  package var width: Int { grid.width(ofRow: index) }

  /// The cell's `tidied` text, or `nil` when it is blank or the table has no such column.
  package subscript(column: Int?) -> String? {
    guard let column else { return nil }
    let text = grid.withBytes(row: index, column: column) { bytes in
      let text = String(decoding: bytes, as: UTF8.self)
      return bytes.isPlainText ? text : text.tidied
    }
    return text.isEmpty ? nil : text
  }

  package func error(_ problem: String, remedy: String) -> InputError {
    InputError(problem, file: grid.file, row: number, remedy: remedy)
  }

  var isCodeFence: Bool { width == 1 && self[0] == "```" }

  /// A sum below the data: the word, and otherwise only figures.
  var isTotals: Bool {
    let filled = (0..<width).compactMap { self[$0] }
    let words = filled.filter { !$0.utf8.contains(where: \.isDigit) || $0.utf8.count(where: \.isLetter) > 3 }
    return width > 1 && words.count == 1 && words.first == filled.first
      && ["total", "totals", "grandtotal", "sum"].contains(Column.key(words[0]))
  }

  /// Files joined with `cat` hold their header more than once.
  func repeats(_ header: [String]) -> Bool {
    width == header.count && width > 1 && header.indices.allSatisfy { (self[$0] ?? "") == header[$0] }
  }

  func hasText(from column: Int) -> Bool { width > column && (column..<width).contains { self[$0] != nil } }
}
