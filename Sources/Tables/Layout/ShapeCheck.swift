import Basics

/// Finds what the shape of a table gives away: cells that have shifted, been swallowed or are never read.
struct ShapeCheck {
  private let table: Table
  /// The columns up to the last that has a name.
  private let width: Int

  init(_ table: Table) {
    self.table = table
    width = table.header.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0
  }

  /// The rows and cells that lie outside the table.
  var leftOut: RowNotes {
    var notes = RowNotes()
    // Titles and notes fill a cell or two.
    let grid = table.sheet.grid
    let fewest = max(2, grid.filledCount(ofRow: table.headerRow) / 2 + 1)
    for index in 0..<table.headerRow where grid.filledCount(ofRow: index) >= fewest {
      notes.add("a row above the header was left out", row: grid.number(ofRow: index))
    }
    // The first column is excused, as data frames write their row numbers there.
    let unnamed = table.header.indices.dropFirst().filter { table.header[$0].isEmpty }
    for row in table
    where unnamed.contains(where: { row[$0] != nil }) || row.hasText(from: table.header.count) {
      notes.add("a cell in a column without a header was left out", row: row.number)
    }
    return notes
  }

  func check() throws(InputError) {
    guard let separator = table.sheet.separator else { return try checkFormulas() }
    try checkQuotations(separator: separator)
    try checkWidths()
  }

  private func checkFormulas() throws(InputError) {
    for row in table {
      guard let column = table.columnIndices.first(where: { row.kind(at: $0.columnIndex) == .zeroFormula })
      else {
        continue
      }
      throw row.error(TableFault.uncalculatedFormula(column: table.header[column.columnIndex]))
    }
  }

  /// A row of one cell, such as a photo's name or a footer, has nothing that could have shifted.
  private func checkWidths() throws(InputError) {
    guard table.contains(where: { $0.width >= width }),
      let short = table.first(where: { $0.width > 1 && $0.width < width })
    else { return }
    throw short.error(TableFault.shortRow(cells: short.width, header: width))
  }

  private func checkQuotations(separator: UInt8) throws(InputError) {
    let grid = table.sheet.grid
    guard width > 1 else { return }
    for row in table where grid.withBytes(ofRow: row.index, { $0.contains(separator) }) {
      let swallows = (0..<row.width).contains { column in
        grid.withBytes(row: row.index, column: column) { cell in
          holdsRows(cell, before: column, after: row.width - column - 1, separator: separator)
        }
      }
      guard swallows else { continue }
      throw row.error(TableFault.quoteSwallowsRows)
    }
  }

  /// Whether each line of a cell would make a full row, with the cells `before` the first and `after` the last.
  private func holdsRows(_ cell: UnsafeBufferPointer<UInt8>, before: Int, after: Int, separator: UInt8)
    -> Bool
  {
    guard cell.contains(where: \.endsLine) else { return false }
    let lines = cell.split(whereSeparator: \.endsLine)
    return lines.count > 1
      && lines.enumerated().allSatisfy { number, line in
        // A comma in prose has a space after it.
        let separators = line.indices.count { line[$0] == separator && line[($0 + 1)...].first != .space }
        let outside = (number == 0 ? before : 0) + (number == lines.count - 1 ? after : 0)
        return separators + outside + 1 >= width
      }
  }
}
