import Basics

/// Finds the cells in delimited text: RFC 4180, with any line ending and with spaces around cells.
struct CSVScanner {
  /// Where a cell stands, with its quotation marks and without the spaces around it.
  struct Cell {
    let range: Range<Int>
    let isQuoted: Bool
  }

  private let text: UnsafeBufferPointer<UInt8>
  private let separator: UInt8
  private let file: String
  private(set) var position: Int
  /// The row that was scanned last, as a spreadsheet numbers it.
  private(set) var rowNumber = 0

  init(_ text: UnsafeBufferPointer<UInt8>, from start: Int = 0, separator: UInt8, file: String) {
    self.text = text
    self.separator = separator
    self.file = file
    position = start
  }

  var isAtEnd: Bool { position >= text.count }

  /// Hands over each cell of the next row, and returns where the row's line end starts.
  @discardableResult
  mutating func scanRow(_ receive: (Cell) throws(InputError) -> Void) throws(InputError) -> Int {
    rowNumber += 1
    repeat {
      skipPadding()
      if current == .quote, let cell = try scanQuotedCell() {
        try receive(cell)
      } else {
        try receive(scanPlainCell())
      }
    } while skip(separator)
    let end = position
    _ = skip(.carriageReturn)
    _ = skip(.lineFeed)
    return end
  }

  private var current: UInt8? { isAtEnd ? nil : text[position] }

  private mutating func scanPlainCell() -> Cell {
    let start = position
    var end = start
    while end < text.count, !endsCell(text[end]) { end += 1 }
    position = end
    while end > start, isPadding(text[end - 1]) { end -= 1 }
    return Cell(range: start..<end, isQuoted: false)
  }

  /// Stays put, and gives `nil`, if the cell merely starts with a quotation, as `"Boho" dress` does.
  private mutating func scanQuotedCell() throws(InputError) -> Cell? {
    let start = position
    position += 1
    while let byte = current {
      position += 1
      guard byte == .quote, !skip(.quote) else { continue }
      let end = position
      skipPadding()
      if current.map(endsCell) ?? true { return Cell(range: start..<end, isQuoted: true) }
      if text[start..<end].contains(where: \.endsLine) { break }
      position = start
      return nil
    }
    throw InputError(TableFault.unclosedQuote, file: file, row: rowNumber)
  }

  private func endsCell(_ byte: UInt8) -> Bool { byte == separator || byte.endsLine }
  private func isPadding(_ byte: UInt8) -> Bool { byte == .space || (byte == .tab && separator != .tab) }

  private mutating func skipPadding() {
    while let byte = current, isPadding(byte) { position += 1 }
  }

  private mutating func skip(_ byte: UInt8) -> Bool {
    guard current == byte else { return false }
    position += 1
    return true
  }
}
