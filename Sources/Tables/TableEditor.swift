import Basics
import Foundation

/// Changes cells of a user's CSV file. Rows with no change keep their bytes, and the file its separator.
package struct TableEditor {
  /// The table as it was read.
  package let table: Table
  private let url: URL
  private let text: [UInt8]
  private let separator: UInt8
  private let isPlainUTF8: Bool
  private var header: [String]
  /// The new cells by row number and column.
  private var changes: [Int: [Int: String]] = [:]

  package init(at url: URL, columns: [Column]) throws {
    let bytes = try InputFile.bytes(at: url)
    table = try Table(bytes: bytes, file: url.relativePath, columns: columns)
    guard case .text(let separator, let isPlainUTF8) = table.sheet.format else {
      throw InputError(
        "a workbook cannot be changed without losing its formatting", file: table.file,
        remedy: "Save the sheet as labels.csv, and run the command on that.")
    }
    (self.url, self.separator, self.isPlainUTF8) = (url, separator, isPlainUTF8)
    text = DecodedText(bytes).utf8
    header = table.header
  }

  /// Sets a cell, adding the column at the right if the file lacks it.
  package mutating func set(_ column: Column, to value: String, in row: Row) {
    let position = table[column] ?? header.firstIndex(where: column.isNamed) ?? header.count
    if position == header.count {
      header.append(column.name)
      changes[table.sheet.grid.number(ofRow: table.headerRow), default: [:]][position] = column.name
    }
    changes[row.number, default: [:]][position] = value
  }

  /// Replaces the file in one step. Any other encoding becomes UTF-8 with the mark that Excel needs.
  package func save() throws {
    guard !changes.isEmpty else { return }
    let grid = table.sheet.grid
    let widened = header.count > table.header.count ? table.dataRows : []
    let rewritten = Set(widened).union((0..<grid.rowCount).filter { changes[grid.number(ofRow: $0)] != nil })
    let rows = Dictionary(uniqueKeysWithValues: rewritten.map { (grid.number(ofRow: $0), $0) })

    var bytes = isPlainUTF8 ? [] : DecodedText.utf8Mark
    let ranges = try CSVParser.rowRanges(in: text, separator: separator, file: table.file)
    for (number, range) in zip(1..., ranges) {
      guard let row = rows[number] else {
        bytes += text[range]
        continue
      }
      CSV.append(
        header.indices.map { changes[number]?[$0] ?? grid[row, $0] }, separator: separator, to: &bytes)
      bytes.removeLast()
      bytes += text[range].suffix(2).drop { !$0.endsLine }.filter(\.endsLine)
    }
    let file = try AtomicFile(url)
    try file.append(bytes)
    try file.commit(durable: true)
  }
}
