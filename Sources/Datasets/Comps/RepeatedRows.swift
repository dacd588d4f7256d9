import Tables

/// Knows a listing without an id that a table holds again, as a scraper's overlapping pages give it.
struct RepeatedRows {
  private struct Content: Hashable {
    let row: Row
    let columnIndices: [Int]

    static func == (one: Content, other: Content) -> Bool {
      one.row.hasSameCells(asRow: other.row.index, in: one.columnIndices)
    }

    func hash(into hasher: inout Hasher) { hasher.combine(row.hash(ofCellsIn: columnIndices)) }
  }

  private let id: Int?
  private let title: Int?
  private let link: Int?
  private let named: [Int]
  private let linked: [Int]
  private var seen: Set<Content> = []

  init(in table: Table) {
    id = table[CompColumn.id]
    title = table[CompColumn.title]
    link = table[CompColumn.link]
    named = table.header.indices.filter { !table.header[$0].isEmpty }
    linked = [link, title, table[SaleColumn.price], table[SaleColumn.date], table[CompColumn.status]]
      .compactMap(\.self)
  }

  /// Rows of only a brand and a price describe no one listing, and many sales are alike in those.
  mutating func repeats(_ row: Row) -> Bool {
    guard row[id] == nil, row[title] != nil || row[link] != nil else { return false }
    return !seen.insert(Content(row: row, columnIndices: row[link] == nil ? named : linked)).inserted
  }
}
