import Basics

/// Puts new cells between the bytes of a CSV file, which are copied and never decoded.
struct CSVSplice {
  private let original: [UInt8]
  private let separator: UInt8
  private let encoding: TextEncoding
  private let file: String
  private var result: [UInt8] = []
  private var copiedUnits = 0
  // The file's style, as its header shows it.
  private var quotesEveryCell = false
  private var lineEnd = "\n"
  /// The separator, with any space that follows it.
  private var gap: String

  init(_ original: [UInt8], separator: UInt8, encoding: TextEncoding, file: String) {
    self.original = original
    self.separator = separator
    self.encoding = encoding
    self.file = file
    gap = String(Unicode.Scalar(separator))
  }

  /// `changes` holds the new cells by row number and column; none lies above the header.
  mutating func bytes(
    changing changes: [Int: [Int: String]], adding rows: [[String]], headerNumber: Int
  ) throws -> [UInt8] {
    let (units, start) = encoding.outline(of: original)
    result.reserveCapacity(original.count)
    let lastNumber = try units.withUnsafeBufferPointer { text in
      var scanner = CSVScanner(text, from: start, separator: separator, file: file)
      var cells: [CSVScanner.Cell] = []
      while !scanner.isAtEnd {
        cells.removeAll(keepingCapacity: true)
        let end = try scanner.scanRow { cells.append($0) }
        if scanner.rowNumber == headerNumber {
          learnStyle(of: cells, in: text, lineEnd: end..<scanner.position)
        }
        if let new = changes[scanner.rowNumber] {
          try change(cells, to: new, end: end, row: scanner.rowNumber)
        }
      }
      return scanner.rowNumber
    }
    copy(upTo: units.count)
    if !rows.isEmpty, units.last?.endsLine == false { try write(lineEnd, row: lastNumber) }
    for (number, row) in zip((lastNumber + 1)..., rows) {
      try write(row.map(written).joined(separator: gap) + lineEnd, row: number)
    }
    return result + original[(units.count * encoding.unitBytes)...]
  }

  private mutating func learnStyle(
    of header: [CSVScanner.Cell], in text: UnsafeBufferPointer<UInt8>, lineEnd end: Range<Int>
  ) {
    quotesEveryCell = header.allSatisfy(\.isQuoted)
    if !end.isEmpty { lineEnd = String(decoding: text[end], as: UTF8.self) }
    if header.count > 1, text[header[1].range.lowerBound - 1] == .space { gap += " " }
  }

  private mutating func change(_ cells: [CSVScanner.Cell], to new: [Int: String], end: Int, row: Int) throws {
    var width = cells.count
    for (column, value) in new.sorted(by: { $0.key < $1.key }) {
      if column < cells.count {
        copy(upTo: cells[column].range.lowerBound)
        try write(written(value), row: row)
        copiedUnits = cells[column].range.upperBound
      } else {
        copy(upTo: end)
        try write(String(repeating: gap, count: column + 1 - width) + written(value), row: row)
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

  private mutating func copy(upTo unit: Int) {
    result += original[copiedUnits * encoding.unitBytes..<unit * encoding.unitBytes]
    copiedUnits = unit
  }

  private mutating func write(_ text: String, row: Int) throws(InputError) {
    guard let bytes = encoding.bytes(of: text) else {
      throw InputError(
        "the file is not UTF-8, and its encoding cannot hold \(text.quoted)", file: file, row: row,
        remedy: "Save the file as \"CSV UTF-8\", and try again.")
    }
    result += bytes
  }
}
