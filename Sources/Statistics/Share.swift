/// So many hits out of so many trials.
package struct Share: Hashable, Sendable {
  package private(set) var hits: Int
  package private(set) var count: Int

  package init(hits: Int = 0, of count: Int = 0) {
    self.hits = hits
    self.count = count
  }

  /// One trial, or none when the outcome is unknown.
  package init(_ outcome: Bool?) {
    self.init(hits: outcome == true ? 1 : 0, of: outcome == nil ? 0 : 1)
  }

  package static func += (total: inout Share, more: Share) {
    total.hits += more.hits
    total.count += more.count
  }

  package var misses: Int { count - hits }

  package var value: Double? { count > 0 ? Double(hits) / Double(count) : nil }

  /// The share with its Wilson interval.
  package var estimate: Estimate { Estimate(value: value, interval: wilsonInterval, count: count) }

  /// The 95% Wilson score interval.
  package var wilsonInterval: ClosedRange<Double>? {
    guard let value else { return nil }
    let trials = Double(count)
    let pull = normalQuantile95 * normalQuantile95 / trials
    let center = (value + pull / 2) / (1 + pull)
    let reach = (pull * (value * (1 - value) + pull / 4)).squareRoot() / (1 + pull)
    return (hits == 0 ? 0 : center - reach)...(misses == 0 ? 1 : center + reach)
  }

  /// The Clopper-Pearson bounds, each of which holds by itself with probability `confidence` or more.
  package func exactBounds(confidence: Double) -> ClosedRange<Double> {
    func lowerBound(hits: Int) -> Double {
      guard hits > 0 else { return 0 }
      var (low, high) = (0.0, 1.0)
      for _ in 0..<50 {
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
  package func share(where outcome: (Element) -> Bool?) -> Share {
    reduce(into: Share()) { $0 += Share(outcome($1)) }
  }
}
