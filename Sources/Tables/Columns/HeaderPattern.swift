/// The words by which a header names a column, in any order.
///
/// `sold|sale price [item]` needs "sold" or "sale", needs "price", and allows "item". Any other word makes it
/// another column, so `Sale price (cents)` and `Original sale price` do not match.
package struct HeaderPattern: Sendable, ExpressibleByStringInterpolation {
  /// Judges a column by its distinct cells.
  package typealias CellTest = @Sendable ([String]) -> Bool

  /// Words that join others, or say how the cells are written.
  private static let fillers: Set = [
    "of", "the", "in", "is", "us", "uk", "eu", "utc", "y", "n", "d", "m", "dd", "mm", "yy", "yyyy", "ddmmyyyy",
    "yyyymmdd",
  ]

  private let needed: [Set<String>]
  private let vocabulary: Set<String>
  /// For words that can mean several things, as `Sold` can head ticks, dates or amounts.
  let cellTest: CellTest?

  package init(_ pattern: String, holding cellTest: CellTest? = nil) {
    let groups = pattern.prefix { $0 != "[" }.split(separator: " ")
    needed = groups.map { Set($0.split(separator: "|").map(String.init)) }
    vocabulary = Set(pattern.split { " |[]".contains($0) }.map(String.init))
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
    if vocabulary.contains(String(word)) { return [String(word)] }
    if word.hasSuffix("s"), vocabulary.contains(String(word.dropLast())) { return [String(word.dropLast())] }
    guard mostParts > 1 else { return nil }
    for first in vocabulary.filter({ $0.count > 1 && word.utf8.starts(with: $0.utf8) }).sorted() {
      let rest = word.dropFirst(first.count).trimmingPrefix("of")
      if rest.count > 1, let others = knownWords(in: rest, mostParts: mostParts - 1) { return [first] + others }
    }
    return nil
  }
}
