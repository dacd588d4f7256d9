import Basics

/// One row of a `Table`.
package struct Row: Sendable {
  let sheet: Sheet
  /// The row's index in its sheet, from 0.
  package let index: Int

  /// The row as a spreadsheet numbers it.
  package var number: Int { sheet.grid.number(ofRow: index) }
  /// The cells exactly as they were written.
  package var cells: [String] { sheet.grid.cells(ofRow: index) }
  package var width: Int { sheet.grid.width(ofRow: index) }

  /// The cell's `tidied` text, or `nil` when it is blank or the table has no such column.
  package subscript(column: Int?) -> String? {
    guard let column else { return nil }
    let text = sheet.grid.withBytes(row: index, column: column) { bytes in
      let text = String(decoding: bytes, as: UTF8.self)
      return bytes.isPlainText ? text : text.tidied
    }
    return text.isEmpty ? nil : text
  }

  package func kind(at column: Int?) -> CellKind {
    column.map { sheet.grid.kind(row: index, column: $0) } ?? .text
  }

  /// Whether this row and the one with that `index` hold the very same cells in these columns.
  package func hasSameCells(asRow other: Int, in columns: [Int]) -> Bool {
    columns.allSatisfy { sheet.grid.hasSameCell(inRows: index, other, column: $0) }
  }

  /// A quick hash (FNV-1a) of the cells in these columns.
  package func hash(ofCellsIn columns: [Int]) -> UInt32 {
    var hash: UInt32 = 2_166_136_261
    for column in columns {
      sheet.grid.withBytes(row: index, column: column) { bytes in
        for byte in bytes { hash = (hash ^ UInt32(byte)) &* 16_777_619 }
      }
    }
    return hash
  }

  package func error(_ fault: some InputFault) -> InputError {
    InputError(fault, file: sheet.grid.file, row: number)
  }

  var isCodeFence: Bool { width == 1 && self[0] == "```" }

  /// Files joined with `cat` hold their header more than once.
  func repeats(_ header: [String]) -> Bool {
    width == header.count && width > 1 && header.indices.allSatisfy { (self[$0] ?? "") == header[$0] }
  }

  func hasText(from column: Int) -> Bool { width > column && (column..<width).contains { self[$0] != nil } }
}
