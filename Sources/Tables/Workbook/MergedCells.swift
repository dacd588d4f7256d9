import Basics

/// The ranges of a worksheet that are shown as one cell. A workbook stores the value only at the top left.
struct MergedCells {
  private struct Block {
    let rowNumbers: ClosedRange<Int>
    let columns: ClosedRange<Int>

    func isHeading(across width: Int) -> Bool { columns.count > 1 && columns.count * 2 > width }
  }

  /// The cell that a column shows, down to a row.
  private struct Source {
    let row: Int
    let column: Int
    let lastRowNumber: Int
  }

  /// The blocks by the number of their top row.
  private var blocks: [Int: [Block]] = [:]
  private var count = 0

  var isEmpty: Bool { count == 0 }

  /// Takes a range such as `A2:B4`.
  mutating func add(_ range: String) throws(WorkbookError) {
    let corners = range.split(separator: ":").compactMap { CellReference($0) }
    guard corners.count == 2, let top = corners[0].rowNumber, let bottom = corners[1].rowNumber else {
      return
    }
    let left = corners[0].column
    let right = corners[1].column
    guard top <= bottom, left <= right else { return }

    count += 1
    guard count <= InputLimits.rows else { throw .tooLarge }
    blocks[top, default: []].append(
      Block(rowNumbers: top...bottom, columns: left...right))
  }

  /// The grid with each block's value in all of its cells, and a note of every row that this changes.
  ///
  /// Titles and headers are only filled downwards, since a name must not stand over two columns.
  func filling(_ grid: Grid, headerRow: Int, notes: inout RowNotes) throws(InputError) -> Grid {
    let width = (0..<grid.rowCount).lazy.map(grid.width(ofRow:)).max() ?? 0
    var sources = [Source?](repeating: nil, count: width)
    var filled = Grid(file: grid.file)
    for row in 0..<grid.rowCount {
      let number = grid.number(ofRow: row)
      let starting = blocks[number, default: []].filter {
        !grid.isEmpty(row: row, column: $0.columns.lowerBound)
      }
      let isHeading = grid.filledCount(ofRow: row) == 1 && starting.contains { $0.isHeading(across: width) }
      if isHeading, row > headerRow {
        notes.add("a heading merged across the table was left out", row: number)
        continue
      }
      for block in starting {
        let first = block.columns.lowerBound
        let last = row > headerRow ? min(block.columns.upperBound, width - 1) : first
        let source = Source(row: row, column: first, lastRowNumber: block.rowNumbers.upperBound)
        for column in first...last { sources[column] = source }
      }

      filled.nextRowNumber = number
      for column in 0..<width {
        var shown = (row: row, column: column)
        if let source = sources[column], number <= source.lastRowNumber,
          grid.isEmpty(row: row, column: column)
        {
          shown = (source.row, source.column)
          if row > headerRow { notes.add("a merged cell counts for each cell that it covers", row: number) }
        }
        try filled.append(cell: shown, of: grid, at: column)
      }
      try filled.endRow()
    }
    return filled
  }
}

extension Grid {
  fileprivate mutating func append(cell: (row: Int, column: Int), of other: Grid, at column: Int)
    throws(InputError)
  {
    let text = other[cell.row, cell.column]
    guard !text.isEmpty else { return }
    try append(cell: text.utf8, kind: other.kind(row: cell.row, column: cell.column), at: column)
  }
}
