/// So many hits out of so many trials.
@usableFromInline
package struct Share: Hashable, Sendable {
  /// Enough halvings of 0...1 to reach the precision of a `Double`.
  private static let bisections = 50

  package private(set) var hits: Int
  package private(set) var count: Int
  /// The independent groups that the trials come in.
  package private(set) var groups: Int
  /// The independent trials that would tell as much as these do.
  package private(set) var effectiveCount: Double

  @usableFromInline
  package init(hits: Int = 0, of count: Int = 0) {
    self.init(hits: hits, of: count, groups: count, effectiveCount: Double(count))
  }

  package init(hits: Int, of count: Int, groups: Int, effectiveCount: Double) {
    self.hits = hits
    self.count = count
    self.groups = groups
    self.effectiveCount = effectiveCount
  }

  /// One trial, or none when the outcome is unknown.
  package init(_ outcome: Bool?) {
    self.init(hits: outcome == true ? 1 : 0, of: outcome == nil ? 0 : 1)
  }

  /// Adds trials that are independent of those in `total`.
  package static func += (total: inout Share, more: Share) {
    total.hits += more.hits
    total.count += more.count
    total.groups += more.groups
    total.effectiveCount += more.effectiveCount
  }

  package var misses: Int { count - hits }

  /// The share of the misses.
  package var complement: Share {
    Share(hits: misses, of: count, groups: groups, effectiveCount: effectiveCount)
  }

  /// About the same share in whole, independent trials, as an exact test needs them.
  package var independent: Share {
    let trials = (effectiveCount + Rounding.allowance).rounded(.down)
    return Share(hits: Int(((value ?? 0) * trials).rounded()), of: Int(trials))
  }

  package var value: Double? { count > 0 ? Double(hits) / Double(count) : nil }

  /// The share with its Wilson interval.
  package var estimate: Estimate { Estimate(value: value, interval: wilsonInterval, count: count) }

  /// The 95% Wilson score interval, on the effective count.
  package var wilsonInterval: ClosedRange<Double>? {
    guard let value else { return nil }
    let pull = normalQuantile95 * normalQuantile95 / effectiveCount
    let center = (value + pull / 2) / (1 + pull)
    let reach = (pull * (value * (1 - value) + pull / 4)).squareRoot() / (1 + pull)
    let low = hits == 0 ? 0 : center - reach
    let high = misses == 0 ? 1 : center + reach
    return low...high
  }

  /// The Clopper-Pearson bounds, each of which holds by itself with probability `confidence` or more.
  package func exactBounds(confidence: Double) -> ClosedRange<Double> {
    func lowerBound(hits: Int) -> Double {
      guard hits > 0 else { return 0 }
      var low = 0.0
      var high = 1.0
      for _ in 0..<Self.bisections {
        let middle = (low + high) / 2
        let isRuledOut = Binomial(trials: count, probability: middle).atLeast(hits) < 1 - confidence
        if isRuledOut { low = middle } else { high = middle }
      }
      return low
    }
    let low = lowerBound(hits: hits)
    return low...max(low, 1 - lowerBound(hits: misses))
  }
}

extension Sequence {
  /// The share of the elements whose outcome is true, among those whose outcome is known.
  @inlinable
  package func share(where outcome: (Element) -> Bool?) -> Share {
    var hits = 0
    var count = 0
    for element in self {
      guard let isHit = outcome(element) else { continue }
      count += 1
      if isHit { hits += 1 }
    }
    return Share(hits: hits, of: count)
  }
}
