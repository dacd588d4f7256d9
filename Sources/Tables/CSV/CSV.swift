/// Comma-separated text that spreadsheets show as text and that `Table` reads back unchanged.
package enum CSV {
  package static func text(header: [String], rows: some Sequence<[String]>) -> String {
    var bytes: [UInt8] = []
    append(header, to: &bytes)
    for row in rows { append(row, to: &bytes) }
    return String(decoding: bytes, as: UTF8.self)
  }

  static func append(_ row: [String], to bytes: inout [UInt8]) {
    for (index, cell) in row.enumerated() {
      if index > 0 { bytes.append(.comma) }
      var cell = cell
      cell.withUTF8 { append(cell: $0, isQuoted: needsQuotes($0), to: &bytes) }
    }
    bytes.append(.lineFeed)
  }

  static func append(cell: some Collection<UInt8>, isQuoted: Bool, to bytes: inout [UInt8]) {
    if isQuoted { bytes.append(.quote) }
    if FormulaGuard.isNeeded(for: cell) { bytes.append(FormulaGuard.mark) }
    if isQuoted, cell.contains(.quote) {
      for byte in cell {
        if byte == .quote { bytes.append(.quote) }
        bytes.append(byte)
      }
    } else {
      bytes.append(contentsOf: cell)
    }
    if isQuoted { bytes.append(.quote) }
  }

  /// Semicolons and tabs count too: a spreadsheet that splits at them could find a formula after one.
  static func needsQuotes(_ cell: some BidirectionalCollection<UInt8>) -> Bool {
    cell.first == .space || cell.last == .space
      || cell.contains { $0 == .comma || $0 == .quote || $0 == .semicolon || $0 < .space }
  }
}
