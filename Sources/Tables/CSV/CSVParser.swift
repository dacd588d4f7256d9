import Basics

/// Splits UTF-8 bytes into cells: RFC 4180, with any line ending and with spaces around cells.
struct CSVParser {
  private let text: UnsafeBufferPointer<UInt8>
  private let separator: UInt8
  private var position = 0
  private var unquoted: [UInt8] = []

  /// Adds the rows of `text` to `grid`, which keeps those before an error.
  static func parse(_ text: [UInt8], separator: UInt8, rowLimit: Int = .max, into grid: inout Grid) throws {
    try text.withUnsafeBufferPointer { text in
      var parser = CSVParser(text: text, separator: separator)
      while parser.position < text.count, grid.rowCount < rowLimit { try parser.readRow(into: &grid) }
    }
  }

  /// The bytes of each row with its line end, blank rows too.
  static func rowRanges(in text: [UInt8], separator: UInt8, file: String) throws -> [Range<Int>] {
    try text.withUnsafeBufferPointer { text in
      var parser = CSVParser(text: text, separator: separator)
      var grid = Grid(file: file)
      var ranges: [Range<Int>] = []
      while case let start = parser.position, start < text.count {
        try parser.readRow(into: &grid)
        ranges.append(start..<parser.position)
      }
      return ranges
    }
  }

  private var current: UInt8? { position < text.count ? text[position] : nil }

  private mutating func readRow(into grid: inout Grid) throws(InputError) {
    repeat {
      skipPadding()
      if current == .quote, try readQuotedCell(in: grid) {
        try grid.append(cell: unquoted.dropFirst(FormulaGuard.isPresent(in: unquoted) ? 1 : 0))
      } else {
        try grid.append(cell: readPlainCell())
      }
    } while skip(separator)
    _ = skip(.carriageReturn)
    _ = skip(.lineFeed)
    try grid.endRow()
  }

  private mutating func readPlainCell() -> UnsafeBufferPointer<UInt8> {
    var start = position
    while position < text.count, !endsCell(text[position]) { position += 1 }
    var end = position
    while end > start, isPadding(text[end - 1]) { end -= 1 }
    if FormulaGuard.isPresent(in: text[start..<end]) { start += 1 }
    return UnsafeBufferPointer(rebasing: text[start..<end])
  }

  /// Fills `unquoted`, or stays put if the cell merely starts with a quotation, as `"Boho" dress` does.
  private mutating func readQuotedCell(in grid: Grid) throws(InputError) -> Bool {
    let start = position
    position += 1
    unquoted.removeAll(keepingCapacity: true)
    while let byte = current {
      guard unquoted.count <= InputLimits.cellBytes else { return true }
      position += 1
      if byte != .quote || skip(.quote) {
        unquoted.append(byte)
        continue
      }
      skipPadding()
      if current.map(endsCell) ?? true { return true }
      if unquoted.contains(where: \.endsLine) { break }
      position = start
      return false
    }
    throw InputError(
      "a quotation mark opens a cell and is not closed at its end", file: grid.file, row: grid.nextRowNumber,
      remedy: "Close it, write a quotation mark inside a cell as two, and check that the file is complete.")
  }

  private func endsCell(_ byte: UInt8) -> Bool { byte == separator || byte.endsLine }
  private func isPadding(_ byte: UInt8) -> Bool { byte == .space || (byte == .tab && separator != .tab) }

  private mutating func skipPadding() {
    while position < text.count, isPadding(text[position]) { position += 1 }
  }

  private mutating func skip(_ byte: UInt8) -> Bool {
    guard current == byte else { return false }
    position += 1
    return true
  }
}
