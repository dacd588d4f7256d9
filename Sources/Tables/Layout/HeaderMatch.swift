/// The row of a grid that looks most like its header, below any title or notes.
struct HeaderMatch {
  static let rowsSearched = 50
  private static let longestHeader = 200

  private(set) var row = 0
  /// How many of the wanted columns the row names.
  private(set) var knownColumns = 0
  private(set) var filledCells = 0

  /// Of the rows that name the most columns, the first that is more than half as full as the fullest.
  init(in grid: Grid, columns: [Column]) {
    let rows = (0..<min(grid.rowCount, Self.rowsSearched)).map {
      HeaderMatch(row: $0, of: grid, columns: columns)
    }
    let mostKnown = rows.map(\.knownColumns).max()
    let candidates = rows.filter { $0.knownColumns == mostKnown }
    let mostFilled = candidates.map(\.filledCells).max() ?? 0
    if let best = candidates.first(where: { $0.filledCells * 2 > mostFilled }) { self = best }
  }

  private init(row: Int, of grid: Grid, columns: [Column]) {
    let cells = grid.cells(ofRow: row).filter { !$0.isEmpty }
    let names = Set(cells.filter { $0.utf8.count <= Self.longestHeader && $0.utf8.first?.isDigit == false })
    let headers = names.map(Header.init)
    self.row = row
    knownColumns = columns.count { column in headers.contains { column.rank(of: $0, cells: nil) != nil } }
    filledCells = cells.count
  }

  /// Whether the row is more than one unknown cell, which any separator would give.
  var isPlausible: Bool { knownColumns > 0 || filledCells > 1 }

  /// More known columns count most, then an earlier row, then more cells.
  func isWorse(than other: HeaderMatch) -> Bool {
    (knownColumns, -row, filledCells) < (other.knownColumns, -other.row, other.filledCells)
  }
}
