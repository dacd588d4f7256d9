import Tables

/// The columns by which results are broken down: `garment`, and the user's own that have few distinct values.
struct SliceColumns {
  private static let mostValues = 30
  private static let longestValue = 80

  /// Each column with the one spelling shown for each of its values.
  private var columns: [(name: String, position: Int, spellings: [String: String])] = []

  init(_ table: Table) {
    if let position = table[LabelColumn.garment] {
      columns.append(
        (LabelColumn.garment.name, position, Self.tally(position, in: table, limit: .max).spellings))
    }
    for position in table.otherColumns {
      let name = table.header[position].lowercased().split(whereSeparator: \.isWhitespace).joined(
        separator: "_")
      guard !name.hasPrefix(LabelColumn.answerPrefix), !columns.contains(where: { $0.name == name }) else {
        continue
      }
      let (spellings, filled) = Self.tally(position, in: table, limit: Self.mostValues)
      let isNames = spellings.count == filled && filled > 5
      let isProse = spellings.values.contains { $0.count > Self.longestValue }
      if spellings.count <= Self.mostValues, !isNames, !isProse {
        columns.append((name, position, spellings))
      }
    }
  }

  func values(in row: Row) -> [String: String] {
    columns.reduce(into: [:]) { values, column in
      values[column.name] = row[column.position].flatMap { column.spellings[Self.key($0)] }
    }
  }

  /// The commonest spelling of each value, and the cells counted; it gives up once past `limit` values.
  private static func tally(_ position: Int, in table: Table, limit: Int) -> (
    spellings: [String: String], filled: Int
  ) {
    var counts: [String: [String: Int]] = [:]
    for row in table {
      if let text = row[position] { counts[key(text), default: [:]][plain(text), default: 0] += 1 }
      if counts.count > limit { break }
    }
    let spellings = counts.compactMapValues { $0.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key }
    return (spellings, counts.values.flatMap(\.values).reduce(0, +))
  }

  private static func key(_ text: String) -> String { plain(text).lowercased() }

  private static func plain(_ text: String) -> String {
    text.hasSuffix(".") && text.count(where: { $0 == "." }) == 1
      ? String(text.narrowed.dropLast()) : text.narrowed
  }
}
