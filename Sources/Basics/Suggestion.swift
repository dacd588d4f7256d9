extension Sequence<String> {
  /// The element that `typed` is most likely a slip for, if any is close.
  package func nearest(to typed: String) -> String? { Suggestions(among: self).nearest(to: typed) }
}

/// Names, prepared once for many searches for the one that was meant.
package struct Suggestions {
  private struct Spelling {
    let text: String
    let bytes: [UInt8]
    /// One bit for each kind of byte that it holds.
    let letters: UInt64

    init(_ text: String, longest: Int = .max) {
      self.text = text
      bytes = Array(text.lowercased().utf8.prefix(longest))
      letters = bytes.reduce(0) { $0 | 1 << UInt64($1 % 64) }
    }

    /// A bound on the edit distance that costs next to nothing, and rules out most names.
    func leastDistance(to other: Spelling) -> Int {
      let unshared = max(
        (letters & ~other.letters).nonzeroBitCount, (other.letters & ~letters).nonzeroBitCount)
      return max(unshared, abs(bytes.count - other.bytes.count))
    }
  }

  private static let longestTyped = 100
  private static let shortestPrefix = 4
  private static let lettersPerSlip = 3

  private let names: [Spelling]

  package init(among names: some Sequence<String>) { self.names = names.map { Spelling($0) } }

  /// The closest name that has at most a third of its letters changed, or that starts with `typed`.
  package func nearest(to typed: String) -> String? {
    let wanted = Spelling(typed, longest: Self.longestTyped)
    let slips = max(1, wanted.bytes.count / Self.lettersPerSlip)
    var measure = EditDistance(from: wanted.bytes)
    var best: (distance: Int, text: String)?
    for name in names {
      let completesTyped =
        wanted.bytes.count >= Self.shortestPrefix && name.text.utf8.starts(with: typed.utf8)
      let limit = min(completesTyped ? name.bytes.count : slips, best?.distance ?? .max)
      guard wanted.leastDistance(to: name) <= limit,
        let distance = measure.distance(to: name.bytes, within: limit)
      else { continue }
      if let best, best <= (distance, name.text) { continue }
      best = (distance, name.text)
    }
    return best?.text
  }
}

/// Insertions, deletions, substitutions and swaps of neighbours, each counting 1.
private struct EditDistance {
  private let source: [UInt8]
  /// The last three rows of the table of distances between prefixes.
  private var older: [Int]
  private var previous: [Int]
  private var current: [Int]

  init(from source: [UInt8]) {
    self.source = source
    older = Array(0...source.count)
    previous = older
    current = older
  }

  /// `nil` as soon as the distance must be above `limit`.
  mutating func distance(to target: [UInt8], within limit: Int) -> Int? {
    for j in previous.indices { previous[j] = j }
    for i in target.indices {
      current[0] = i + 1
      var least = i + 1
      for j in source.indices {
        let substitution = previous[j] + (target[i] == source[j] ? 0 : 1)
        var best = min(substitution, previous[j + 1] + 1, current[j] + 1)
        if i > 0, j > 0, target[i] == source[j - 1], target[i - 1] == source[j] {
          best = min(best, older[j - 1] + 1)
        }
        current[j + 1] = best
        least = min(least, best)
      }
      guard least <= limit else { return nil }
      swap(&older, &previous)
      swap(&previous, &current)
    }
    return previous[source.count] <= limit ? previous[source.count] : nil
  }
}
