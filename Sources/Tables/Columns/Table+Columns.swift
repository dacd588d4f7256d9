import Basics

/// Finds a table's columns: by the user's choice, else by the words of their headers.
extension Table {
  private static let mostDistinctCells = 100

  /// Where one of the columns given to `init` stands, if the file has it.
  package subscript(column: Column) -> Int? { positions.first { $0.code == column.code }?.position }

  /// The positions that hold none of the columns given to `init`, and that the user did not rule out.
  package var unreadColumns: [Int] {
    let taken = chosenPositions.union(positions.map(\.position))
    return header.indices.filter { !taken.contains($0) }
  }

  /// The `unreadColumns` that have a header.
  package var otherColumns: [Int] { unreadColumns.filter { !header[$0].isEmpty } }

  /// The `otherColumns` that could be this column, the best first.
  package func positions(named column: Column) -> [Int] { candidates(for: column).map(\.position) }

  /// A column's first distinct cells, which show what it holds.
  package func distinctCells(at position: Int) -> [String] {
    var cells: Set<String> = []
    for row in self {
      if let text = row[position] { cells.insert(text) }
      if cells.count == Self.mostDistinctCells { break }
    }
    return cells.sorted()
  }

  mutating func locate(_ columns: [Column], choices: [ColumnChoice]) throws(InputError) {
    for choice in choices {
      let column = try choice.column(among: columns)
      guard let position = choice.position(in: header) else { continue }
      chosenPositions.insert(position)
      guard let column else { continue }
      if let earlier = self[column] { throw rivalry(of: earlier, and: position, for: column) }
      positions.append((column.code, position))
    }
    for column in columns where self[column] == nil {
      let candidates = candidates(for: column)
      guard let best = candidates.first else { continue }
      for rival in candidates.dropFirst() where rival.rank == best.rank {
        guard allSatisfy({ $0[rival.position] == $0[best.position] }) else {
          throw rivalry(of: best.position, and: rival.position, for: column)
        }
      }
      positions.append((column.code, best.position))
    }
  }

  private func candidates(for column: Column) -> [(position: Int, rank: (pattern: Int, words: Int))] {
    otherColumns.compactMap { position in
      column.rank(of: headerWords[position]) { distinctCells(at: position) }.map { (position, $0) }
    }.sorted { $0.rank < $1.rank }
  }

  private func rivalry(of first: Int, and second: Int, for column: Column) -> InputError {
    headerError(
      "\(header[first].quoted) and \(header[second].quoted) both name the column \(column.name.quoted)",
      remedy: "Rename or remove one.")
  }
}
