import Basics
import Foundation

/// The data rows of a CSV file or workbook, below a header that is found by the columns it should hold.
package struct Table: Sendable {

  package let header: [String]
  package let headerWords: [Header]
  let sheet: Sheet
  let headerRow: Int
  private(set) var dataRows: [Int] = []
  var columnIndices: [(code: UInt64, columnIndex: Int)] = []
  /// The columns of which the user said what they are.
  package internal(set) var chosenIndices: Set<Int> = []
  private var leftOut = RowNotes()

  package var file: String { sheet.grid.file }
  package var isWorkbook: Bool { sheet.format == .workbook }

  package var hasSemicolons: Bool { sheet.separator == .semicolon }

  /// What was left out, each naming the file. It examines every row.
  package var warnings: [String] {
    sheet.warnings + leftOut.warnings(in: file) + ShapeCheck(self).leftOut.warnings(in: file)
  }

  package init(at url: URL, columns: [Column] = [], encoding: Charset? = nil) throws {
    try self.init(
      bytes: InputFile.bytes(at: url), file: url.relativePath, columns: columns, encoding: encoding)
  }

  /// `hints` help to find the header, like `columns`, but are not looked up.
  package init(
    bytes: [UInt8], file: String, columns: [Column] = [], hints: [Column] = [], choices: [ColumnChoice] = [],
    encoding: Charset? = nil
  ) throws {
    let sought = columns + hints + choices.map { Column($0.header) }
    sheet = try Sheet.read(bytes, file: file, columns: sought, encoding: encoding)
    guard sheet.grid.rowCount > 0 else {
      throw InputError(TableFault.empty, file: file)
    }
    headerRow = HeaderMatch(in: sheet.grid, columns: sought).row
    header = sheet.grid.cells(ofRow: headerRow).map(\.tidied)
    headerWords = header.map(Header.init)
    try collectDataRows(mayHoldSums: !sought.isEmpty)
    try locate(columns, choices: choices)
  }

  /// Refuses a table whose cells may have shifted, or been swallowed or lost. It examines every row.
  package func checkShape() throws(InputError) { try ShapeCheck(self).check() }

  /// Forgets the rows that a format is known to hold beside its data, such as footers.
  package mutating func removeRows(where isNoData: (Row) -> Bool) {
    dataRows = filter { !isNoData($0) }.map(\.index)
  }

  /// The index of a column without which the file is of no use.
  package func require(_ column: Column) throws(InputError) -> Int {
    guard let columnIndex = self[column] else { throw lacks(.named(column.name)) }
    return columnIndex
  }

  package func lacks(_ wanted: WantedColumn) -> InputError {
    // Without one known column the row may well be data, and name a buyer.
    guard !columnIndices.isEmpty else {
      return InputError(TableFault.noKnownColumn(wanted: wanted), file: file)
    }
    return headerError(TableFault.missingColumn(wanted, header: header))
  }

  package func headerError(_ fault: some InputFault) -> InputError {
    row(at: headerRow).error(fault)
  }

  /// Totals rows are sought only with `mayHoldSums`, since the tables that tagbench writes have none.
  private mutating func collectDataRows(mayHoldSums: Bool) throws(InputError) {
    dataRows.reserveCapacity(sheet.grid.rowCount)
    var lastSummary: Int?
    for index in headerRow + 1..<sheet.grid.rowCount {
      let row = row(at: index)
      if row.isCodeFence || row.repeats(header) { continue }
      if mayHoldSums, SummaryRow.matches(row, below: dataRows, followsSummary: lastSummary == index - 1) {
        leftOut.add("a totals row was left out", row: row.number)
        lastSummary = index
      } else {
        dataRows.append(index)
      }
    }
    guard !isWorkbook else { return }
    if let wide = first(where: { $0.hasText(from: header.count) }) {
      throw wide.error(TableFault.wideRow(cells: wide.width, header: header.count))
    }
  }

  func row(at index: Int) -> Row { Row(sheet: sheet, index: index) }
}

extension Table: RandomAccessCollection {
  package var startIndex: Int { 0 }
  package var endIndex: Int { dataRows.count }
  package subscript(columnIndex: Int) -> Row { row(at: dataRows[columnIndex]) }
}
