import Basics

/// Finds a table's columns: by the user's choice, else by the words of their headers.
extension Table {
  private static let mostDistinctCells = 100

  /// Where one of the columns given to `init` stands, if the file has it.
  package subscript(column: Column) -> Int? { columnIndices.first { $0.code == column.code }?.columnIndex }

  /// The indices that hold none of the columns given to `init`, and that the user did not rule out.
  package var unreadColumns: [Int] {
    let taken = chosenIndices.union(columnIndices.map(\.columnIndex))
    return header.indices.filter { !taken.contains($0) }
  }

  /// The `unreadColumns` that have a header.
  package var otherColumns: [Int] { unreadColumns.filter { !header[$0].isEmpty } }

  /// The `otherColumns` that could be this column, the best first.
  package func columnIndices(named column: Column) -> [Int] { candidates(for: column).map(\.columnIndex) }

  /// A column's first distinct cells, which show what it holds.
  package func distinctCells(at columnIndex: Int) -> [String] {
    var cells: Set<String> = []
    for row in self {
      if let text = row[columnIndex] { cells.insert(text) }
      if cells.count == Self.mostDistinctCells { break }
    }
    return cells.sorted()
  }

  mutating func locate(_ columns: [Column], choices: [ColumnChoice]) throws(InputError) {
    for choice in choices {
      let column = try choice.column(among: columns)
      guard let columnIndex = choice.columnIndex(in: header) else { continue }
      chosenIndices.insert(columnIndex)
      guard let column else { continue }
      if let earlier = self[column] { throw rivalry(of: earlier, and: columnIndex, for: column) }
      columnIndices.append((column.code, columnIndex))
    }
    for column in columns where self[column] == nil {
      let candidates = candidates(for: column)
      guard let best = candidates.first else { continue }
      for rival in candidates.dropFirst() where rival.rank == best.rank {
        guard allSatisfy({ $0[rival.columnIndex] == $0[best.columnIndex] }) else {
          throw rivalry(of: best.columnIndex, and: rival.columnIndex, for: column)
        }
      }
      columnIndices.append((column.code, best.columnIndex))
    }
  }

  private func candidates(for column: Column) -> [(columnIndex: Int, rank: (pattern: Int, words: Int))] {
    otherColumns.compactMap { columnIndex in
      column.rank(of: headerWords[columnIndex]) { distinctCells(at: columnIndex) }.map { (columnIndex, $0) }
    }.sorted { $0.rank < $1.rank }
  }

  private func rivalry(of first: Int, and second: Int, for column: Column) -> InputError {
    headerError(TableFault.rivalHeaders(header[first], header[second], column: column.name))
  }
}
