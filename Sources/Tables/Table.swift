import Basics
import Foundation

/// The data rows of a CSV file or workbook, below a header that is found by the columns it should hold.
package struct Table: Sendable {
  package let header: [String]
  /// What was left out or assumed, each naming the file.
  package private(set) var warnings: [String]
  let sheet: Sheet
  let headerRow: Int
  private(set) var dataRows: [Int] = []
  private var positions: [(code: UInt64, position: Int)] = []

  package var file: String { sheet.grid.file }
  package var isWorkbook: Bool { sheet.format == .workbook }

  package init(at url: URL, columns: [Column] = []) throws {
    try self.init(bytes: InputFile.bytes(at: url), file: url.relativePath, columns: columns)
  }

  /// `hints` help to find the header, like `columns`, but are not looked up.
  package init(bytes: [UInt8], file: String, columns: [Column] = [], hints: [Column] = []) throws {
    sheet = try Sheet(bytes: bytes, file: file, columns: columns + hints)
    guard sheet.grid.rowCount > 0 else {
      throw InputError(
        "the file is empty", file: file, remedy: "Save or export it again, with its header row.")
    }
    headerRow = HeaderMatch(in: sheet.grid, columns: columns + hints).row
    header = sheet.grid.cells(ofRow: headerRow).map(\.tidied)
    warnings = sheet.warnings
    try locate(columns)
    try collectDataRows()
  }

  /// Where one of the columns given to `init` stands, if the file has it.
  package subscript(column: Column) -> Int? { positions.first { $0.code == column.code }?.position }

  /// The positions of the named columns that are none of those given to `init`.
  package var otherColumns: [Int] {
    let known = Set(positions.map(\.position))
    return header.indices.filter { !known.contains($0) && !header[$0].isEmpty }
  }

  /// The position of a column without which the file is of no use.
  package func require(_ column: Column) throws(InputError) -> Int {
    guard let position = self[column] else { throw lacks("\(column.name.quoted) column") }
    return position
  }

  /// The error for a header without `what`, such as "label column".
  package func lacks(_ what: String) -> InputError {
    let found = header.prefix(12).map(\.quoted).joined(separator: ", ") + (header.count > 12 ? ", …" : "")
    return InputError(
      "the header has no \(what); it has \(found)", file: file, row: sheet.grid.number(ofRow: headerRow),
      remedy: "Add or rename the column, with commas, semicolons or tabs between columns.")
  }

  private mutating func locate(_ columns: [Column]) throws(InputError) {
    let keys = header.map(Column.key)
    for column in columns {
      let matches = column.keys.flatMap { key in keys.indices.filter { keys[$0] == key } }
      guard let best = matches.first else { continue }
      positions.append((column.code, best))
      guard let rival = matches.first(where: { $0 != best }) else { continue }
      let both =
        "\(header[best].quoted) and \(header[rival].quoted) both name the column \(column.name.quoted)"
      guard keys[rival] != keys[best] else {
        throw InputError(
          both, file: file, row: sheet.grid.number(ofRow: headerRow), remedy: "Rename or remove one.")
      }
      warnings.append("\(file): \(both); \(header[best].quoted) was used.")
    }
  }

  private mutating func collectDataRows() throws(InputError) {
    var rows = (headerRow + 1..<sheet.grid.rowCount).map { $0 }
    rows.removeAll { row(at: $0).isCodeFence || row(at: $0).repeats(header) }
    if let last = rows.last.map(row(at:)), last.isTotals {
      warnings.append("\(file), row \(last.number): a totals row was left out.")
      rows.removeLast()
    }
    dataRows = rows
    guard !isWorkbook else { return }
    if let wide = first(where: { $0.hasText(from: header.count) }) {
      throw wide.error(
        "the row has \(wide.width) cells, but the header has \(header.count)",
        remedy: "Put quotation marks around a cell that holds the separator, or name the extra column.")
    }
  }

  private func row(at index: Int) -> Row { Row(grid: sheet.grid, index: index) }
}

extension Table: RandomAccessCollection {
  package var startIndex: Int { 0 }
  package var endIndex: Int { dataRows.count }
  package subscript(position: Int) -> Row { row(at: dataRows[position]) }
}
