/// A range of comp counts, such as 10–19.
package struct CompCounts: Hashable, Sendable, CustomStringConvertible {
  package var least: Int
  /// `nil` when the range has no end.
  package var most: Int?

  /// Each tier runs up to the start of the next.
  package static func tiers(startingAt starts: [Int]) -> [CompCounts] {
    let ends: [Int?] = starts.dropFirst().map { $0 - 1 } + [nil]
    return zip(starts, ends).map { CompCounts(least: $0, most: $1) }
  }

  /// In words, since a spreadsheet would take "3-9" for a date.
  package var description: String { most.map { "\(least) to \($0)" } ?? "\(least) or more" }

  package func contains(_ count: Int?) -> Bool {
    guard let count, count >= least else { return false }
    return most.map { count <= $0 } ?? true
  }
}
