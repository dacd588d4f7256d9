import Basics
import Tables

/// The columns by which results are broken down. No other column of the user's leaves the labels file.
struct SliceColumns {
  private struct Slice {
    let name: String
    let columnIndex: Int
    /// The one spelling that is shown for each value, by the value's key.
    let spellings: [String: String]
  }

  private static let mostValues = 1000
  private static let longestValue = 80
  /// With more cells than this, a column in which all differ holds names or notes.
  private static let mostUniqueValues = 5

  private var slices: [Slice] = []

  init(_ table: Table, names: [String]) {
    for name in names {
      let column = LabelColumn.all.first { $0.name == name }
      let own = table.header.firstIndex(where: Column(name).isNamed)
      guard let columnIndex = column.flatMap({ table[$0] }) ?? own,
        !slices.contains(where: { $0.columnIndex == columnIndex })
      else { continue }

      let isGarment = column == LabelColumn.garment
      guard let counts = Self.counts(at: columnIndex, in: table, limit: isGarment ? .max : Self.mostValues)
      else { continue }
      let spellings = Self.commonestSpellings(in: counts)
      let filled = counts.values.reduce(0, +)
      let isNames = spellings.count == filled && filled > Self.mostUniqueValues
      let isProse = spellings.values.contains { $0.count > Self.longestValue }
      guard isGarment || !(isNames || isProse) else { continue }
      let shown = name.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: "_")
      slices.append(
        Slice(name: shown, columnIndex: columnIndex, spellings: spellings.mapValues(PathMask.text)))
    }
  }

  var columnIndices: [Int] { slices.map(\.columnIndex) }

  func values(in row: Row) -> [String: String] {
    var values: [String: String] = [:]
    for slice in slices {
      if let text = row[slice.columnIndex] {
        values[slice.name] = slice.spellings[Self.plain(text).lowercased()]
      }
    }
    return values
  }

  /// How many cells have each `plain` spelling, or `nil` as soon as there are more than `limit` values.
  private static func counts(at columnIndex: Int, in table: Table, limit: Int) -> [String: Int]? {
    var counts: [String: Int] = [:]
    var keys: Set<String> = []
    for row in table {
      guard let spelling = row[columnIndex].map(plain) else { continue }
      let knownSpellings = counts.count
      counts[spelling, default: 0] += 1
      if counts.count > knownSpellings { keys.insert(spelling.lowercased()) }
      guard keys.count <= limit else { return nil }
    }
    return counts
  }

  /// The commonest spelling of each value, by its key: the spelling in lower case.
  private static func commonestSpellings(in counts: [String: Int]) -> [String: String] {
    let rarestFirst = counts.sorted { ($0.value, $0.key) < ($1.value, $1.key) }.map(\.key)
    return Dictionary(rarestFirst.map { ($0.lowercased(), $0) }) { _, commoner in commoner }
  }

  /// The text in ASCII where it can be, and without a closing full stop.
  private static func plain(_ text: String) -> String {
    let endsSentence = text.utf8.last == UInt8(ascii: ".") && text.count(where: { $0 == "." }) == 1
    return endsSentence ? String(text.narrowed.dropLast()) : text.narrowed
  }
}
