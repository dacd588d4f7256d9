import Basics

/// Turns delimited UTF-8 into a grid of the cells that a spreadsheet would show.
enum CSVParser {
  /// Adds the rows of `text` to `grid`, which keeps those before an error.
  static func parse(_ text: [UInt8], separator: UInt8, rowLimit: Int = .max, into grid: inout Grid) throws {
    try text.withUnsafeBufferPointer { text in
      var scanner = CSVScanner(text, separator: separator, file: grid.file)
      var unquoted: [UInt8] = []
      while !scanner.isAtEnd, grid.rowCount < rowLimit {
        try scanner.scanRow { cell throws(InputError) in
          let written = UnsafeBufferPointer(rebasing: text[cell.range])
          guard cell.isQuoted else { return try grid.append(cell: shown(written)) }
          let inner = UnsafeBufferPointer(rebasing: written.dropFirst().dropLast())
          guard inner.contains(.quote) else { return try grid.append(cell: shown(inner)) }
          undoubleQuotes(in: inner, into: &unquoted)
          try unquoted.withUnsafeBufferPointer { cell throws(InputError) in
            try grid.append(cell: shown(cell))
          }
        }
        try grid.endRow()
      }
    }
  }

  /// Stops once the cell is past its limit, which the grid then reports.
  private static func undoubleQuotes(in cell: UnsafeBufferPointer<UInt8>, into bytes: inout [UInt8]) {
    bytes.removeAll(keepingCapacity: true)
    var position = 0
    while position < cell.count, bytes.count <= InputLimits.cellBytes {
      bytes.append(cell[position])
      position += cell[position] == .quote ? 2 : 1
    }
  }

  /// The cell without a guarding apostrophe, or the `="…"` in which exports wrap text that looks like a number.
  private static func shown(_ cell: UnsafeBufferPointer<UInt8>) -> UnsafeBufferPointer<UInt8> {
    if FormulaGuard.isPresent(in: cell) { return UnsafeBufferPointer(rebasing: cell.dropFirst()) }
    guard cell.count >= 3, cell[0] == UInt8(ascii: "="), cell[1] == .quote, cell.last == .quote else {
      return cell
    }
    let inner = cell.dropFirst(2).dropLast()
    return inner.contains(.quote) ? cell : UnsafeBufferPointer(rebasing: inner)
  }
}
