/// Puts new cells between the bytes of a CSV text in UTF-8.
struct CSVSplice {
  private let original: [UInt8]
  private let separator: UInt8
  private let file: String
  private var result: [UInt8] = []
  private var copiedCount = 0
  // The file's style, as its header shows it.
  private var quotesEveryCell = false
  private var lineEnd = "\n"
  /// The separator, with any space that follows it.
  private var gap: String

  init(_ original: [UInt8], separator: UInt8, file: String) {
    self.original = original
    self.separator = separator
    self.file = file
    gap = String(Unicode.Scalar(separator))
  }

  /// `changes` holds the new cells by row number and column; none lies above the header.
  mutating func bytes(
    changing changes: [Int: [Int: String]], adding rows: [[String]], headerNumber: Int
  ) throws -> [UInt8] {
    result.reserveCapacity(original.count)
    try original.withUnsafeBufferPointer { text in
      var scanner = CSVScanner(text, from: original.markLength, separator: separator, file: file)
      var cells: [CSVScanner.Cell] = []
      while !scanner.isAtEnd {
        cells.removeAll(keepingCapacity: true)
        let end = try scanner.scanRow { cells.append($0) }
        if scanner.rowNumber == headerNumber {
          learnStyle(of: cells, in: text, lineEnd: end..<scanner.position)
        }
        if let new = changes[scanner.rowNumber] {
          change(cells, to: new, end: end)
        }
      }
    }
    copy(upTo: original.count)
    if !rows.isEmpty, original.last?.endsLine == false { result += lineEnd.utf8 }
    for row in rows { result += (row.map(written).joined(separator: gap) + lineEnd).utf8 }
    return result
  }

  private mutating func learnStyle(
    of header: [CSVScanner.Cell], in text: UnsafeBufferPointer<UInt8>, lineEnd end: Range<Int>
  ) {
    quotesEveryCell = header.allSatisfy(\.isQuoted)
    if !end.isEmpty { lineEnd = String(decoding: text[end], as: UTF8.self) }
    if header.count > 1, text[header[1].range.lowerBound - 1] == .space { gap += " " }
  }

  private mutating func change(_ cells: [CSVScanner.Cell], to new: [Int: String], end: Int) {
    var width = cells.count
    for (column, value) in new.sorted(by: { $0.key < $1.key }) {
      if column < cells.count {
        copy(upTo: cells[column].range.lowerBound)
        result += written(value).utf8
        copiedCount = cells[column].range.upperBound
      } else {
        copy(upTo: end)
        result += (String(repeating: gap, count: column + 1 - width) + written(value)).utf8
        width = column + 1
      }
    }
  }

  private func written(_ value: String) -> String {
    // A decimal comma needs no quotation marks between semicolons, and no formula can follow it.
    let isBareNumber = separator != .comma && value.utf8.allSatisfy { $0.isDigit || $0 == .comma }
    let isQuoted = quotesEveryCell || (CSV.needsQuotes(value.utf8) && !isBareNumber)
    var bytes: [UInt8] = []
    CSV.append(cell: value.utf8, isQuoted: isQuoted, to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  private mutating func copy(upTo end: Int) {
    result += original[copiedCount..<end]
    copiedCount = end
  }
}
