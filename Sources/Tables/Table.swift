import Basics
import Foundation

/// The data rows of a CSV file or workbook, below a header that is found by the columns it should hold.
package struct Table: Sendable {
  private static let mostHeadersNamed = 12

  package let header: [String]
  let sheet: Sheet
  let headerRow: Int
  private(set) var dataRows: [Int] = []
  private var positions: [(code: UInt64, position: Int)] = []
  private var headerWarnings: [String] = []
  private var leftOut = RowNotes()

  package var file: String { sheet.grid.file }
  package var isWorkbook: Bool { sheet.format == .workbook }

  package var hasSemicolons: Bool { sheet.separator == .semicolon }

  /// What was left out, assumed or looks amiss, each naming the file. It examines every row.
  package var warnings: [String] {
    sheet.warnings + headerWarnings + leftOut.warnings(in: file) + ShapeCheck(self).notes.warnings(in: file)
  }

  package init(at url: URL, columns: [Column] = [], encoding: Charset? = nil) throws {
    try self.init(
      bytes: InputFile.bytes(at: url), file: url.relativePath, columns: columns, encoding: encoding)
  }

  /// `hints` help to find the header, like `columns`, but are not looked up.
  package init(
    bytes: [UInt8], file: String, columns: [Column] = [], hints: [Column] = [], encoding: Charset? = nil
  ) throws {
    sheet = try Sheet.read(bytes, file: file, columns: columns + hints, encoding: encoding)
    guard sheet.grid.rowCount > 0 else {
      throw InputError(
        "the file is empty", file: file, remedy: "Save or export it again, with its header row.")
    }
    headerRow = HeaderMatch(in: sheet.grid, columns: columns + hints).row
    header = sheet.grid.cells(ofRow: headerRow).map(\.tidied)
    try locate(columns)
    try collectDataRows(mayHoldSums: !columns.isEmpty || !hints.isEmpty)
  }

  /// Forgets the rows that a format is known to hold beside its data, such as footers.
  package mutating func removeRows(where isNoData: (Row) -> Bool) {
    dataRows = filter { !isNoData($0) }.map(\.index)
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
    // Without one known column the row may well be data, and name a buyer.
    guard !positions.isEmpty else {
      return InputError(
        "the header has no \(what), nor any other that tagbench knows", file: file,
        remedy: "Name the columns in the first row, with commas, semicolons or tabs between them.")
    }
    var found = header.prefix(Self.mostHeadersNamed).map(\.quoted).joined(separator: ", ")
    if header.count > Self.mostHeadersNamed { found += ", …" }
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
      headerWarnings.append("\(file): \(both); \(header[best].quoted) was used.")
    }
  }

  /// Totals rows are sought only with `mayHoldSums`, since the tables that tagbench writes have none.
  private mutating func collectDataRows(mayHoldSums: Bool) throws(InputError) {
    dataRows.reserveCapacity(sheet.grid.rowCount)
    var lastSummary: Int?
    for index in headerRow + 1..<sheet.grid.rowCount {
      let row = row(at: index)
      if row.isCodeFence || row.repeats(header) { continue }
      if mayHoldSums, SummaryRow.matches(row, followsSummary: lastSummary == index - 1) {
        leftOut.add("a totals row was left out", row: row.number)
        lastSummary = index
      } else {
        dataRows.append(index)
      }
    }
    guard !isWorkbook else { return }
    if let wide = first(where: { $0.hasText(from: header.count) }) {
      throw wide.error(
        "the row has \(wide.width) cells, but the header has \(header.count)",
        remedy: "Put quotation marks around a cell that holds the separator, or name the extra column.")
    }
  }

  func row(at index: Int) -> Row { Row(sheet: sheet, index: index) }
}

extension Table: RandomAccessCollection {
  package var startIndex: Int { 0 }
  package var endIndex: Int { dataRows.count }
  package subscript(position: Int) -> Row { row(at: dataRows[position]) }
}
