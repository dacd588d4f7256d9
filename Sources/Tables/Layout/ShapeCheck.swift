/// Finds what the shape of a table gives away: cells that have shifted, been swallowed or are never read.
struct ShapeCheck {
  private let table: Table
  private(set) var notes = RowNotes()

  init(_ table: Table) {
    self.table = table
    noteDataAboveHeader()
    noteUnnamedColumns()
    switch table.sheet.format {
    case .workbook:
      noteZeroFormulas()
    case .text(let separator, _, let endsItsLine):
      noteShortRows(isLastCutOff: !endsItsLine)
      noteSwallowedRows(separator: separator)
    }
  }

  /// The columns up to the last that has a name.
  private var width: Int { table.header.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0 }

  /// Titles and notes fill a cell or two.
  private mutating func noteDataAboveHeader() {
    let grid = table.sheet.grid
    let fewest = max(2, grid.filledCount(ofRow: table.headerRow) / 2 + 1)
    for index in 0..<table.headerRow where grid.filledCount(ofRow: index) >= fewest {
      notes.add("a row above the header was left out", row: grid.number(ofRow: index))
    }
  }

  /// The first column is excused, as data frames write their row numbers there.
  private mutating func noteUnnamedColumns() {
    let unnamed = table.header.indices.dropFirst().filter { table.header[$0].isEmpty }
    for row in table {
      let fillsUnnamed = unnamed.contains { row[$0] != nil }
      guard fillsUnnamed || row.hasText(from: table.header.count) else { continue }
      notes.add("a cell in a column without a header was ignored", row: row.number)
    }
  }

  private mutating func noteZeroFormulas() {
    let known = Set(table.header.indices).subtracting(table.otherColumns).filter { !table.header[$0].isEmpty }
    for row in table {
      for column in known where row.kind(at: column) == .zeroFormula {
        notes.add(
          "a formula under \(table.header[column].quoted) was saved with the result 0, which may stand for none. "
            + "Recalculate the workbook and save it again", row: row.number)
      }
    }
  }

  private mutating func noteShortRows(isLastCutOff: Bool) {
    let width = width
    guard table.contains(where: { $0.width >= width }) else { return }
    for row in table where row.width < width {
      if isLastCutOff, row.index == table.sheet.grid.rowCount - 1 {
        notes.add("the file ends in the middle of a row. Check that it is complete", row: row.number)
      } else {
        notes.add(
          "the row has fewer cells than the header, so its cells may have shifted. "
            + "Check that no separator is missing", row: row.number)
      }
    }
  }

  private mutating func noteSwallowedRows(separator: UInt8) {
    let grid = table.sheet.grid
    let width = width
    guard width > 1 else { return }
    for row in table where grid.withBytes(ofRow: row.index, { $0.contains(separator) }) {
      let swallows = (0..<row.width).contains { column in
        grid.withBytes(row: row.index, column: column) { cell in
          Self.holdsRows(
            cell, before: column, after: row.width - column - 1, width: width, separator: separator)
        }
      }
      if swallows {
        notes.add(
          "a quoted cell runs over lines that look like rows, which were not read as such. "
            + "Check for a stray quotation mark", row: row.number)
      }
    }
  }

  /// Whether each line of a cell would make a full row, with the cells `before` the first and `after` the last.
  private static func holdsRows(
    _ cell: UnsafeBufferPointer<UInt8>, before: Int, after: Int, width: Int, separator: UInt8
  ) -> Bool {
    guard cell.contains(where: \.endsLine) else { return false }
    let lines = cell.split(whereSeparator: \.endsLine)
    guard lines.count > 1 else { return false }
    // A comma in prose has a space after it, and two lines of prose fit a narrow table too easily.
    let countsSpaced = lines.count > 2 || width > 2
    return lines.enumerated().allSatisfy { number, line in
      let separators = line.indices.count {
        line[$0] == separator && (countsSpaced || line[($0 + 1)...].first != .space)
      }
      let outside = (number == 0 ? before : 0) + (number == lines.count - 1 ? after : 0)
      return separators + outside + 1 >= width
    }
  }
}
