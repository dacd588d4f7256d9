/// The words by which a header names a column, in any order.
///
/// `sold|sale price [item]` needs "sold" or "sale", needs "price", and allows "item". Any other word makes it
/// another column, so `Sale price (cents)` and `Original sale price` do not match.
package struct HeaderPattern: Sendable, ExpressibleByStringInterpolation {
  /// Judges a column by its distinct cells.
  package typealias CellTest = @Sendable ([String]) -> Bool

  /// Words that join others, or say how the cells are written.
  private static let fillers: Set = [
    "of", "the", "in", "is", "us", "uk", "eu", "utc", "y", "n", "d", "m", "dd", "mm", "yy", "yyyy",
    "ddmmyyyy",
    "yyyymmdd",
  ]

  private let needed: [Set<String>]
  /// All its words, by their first byte; the first rows of every table are tried as headers.
  private let vocabulary: [UInt8?: [String]]
  /// For words that can mean several things, as `Sold` can head ticks, dates or amounts.
  let cellTest: CellTest?

  package init(_ pattern: String, holding cellTest: CellTest? = nil) {
    let groups = pattern.prefix { $0 != "[" }.split(separator: " ")
    needed = groups.map { Set($0.split(separator: "|").map(String.init)) }
    vocabulary = Dictionary(
      grouping: pattern.split { " |[]".contains($0) }.map(String.init), by: \.utf8.first)
    self.cellTest = cellTest
  }

  package init(stringLiteral pattern: String) { self.init(pattern) }

  func matches(_ header: Header) -> Bool {
    var found: [String] = []
    for word in header.words {
      if let known = knownWords(in: word[...]) {
        found += known
      } else if !Self.fillers.contains(word) {
        return false
      }
    }
    return needed.allSatisfy { !$0.isDisjoint(with: found) }
  }

  /// The word as one of the pattern's, as its plural, or as several run together: `soldprice`.
  private func knownWords(in word: Substring, mostParts: Int = 3) -> [String]? {
    let openings = vocabulary[word.utf8.first, default: []].filter { word.utf8.starts(with: $0.utf8) }
    if let whole = openings.first(where: { $0 == word }) ?? openings.first(where: { $0 + "s" == word }) {
      return [whole]
    }
    for first in openings where mostParts > 1 && first.count > 1 {
      let rest = word.dropFirst(first.count).trimmingPrefix("of")
      if rest.count > 1, let others = knownWords(in: rest, mostParts: mostParts - 1) {
        return [first] + others
      }
    }
    return nil
  }
}
