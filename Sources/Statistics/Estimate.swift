/// A measured value with its 95% interval and the number of observations behind it.
package struct Estimate: Hashable, Sendable {
  /// `nil` when the observations do not define it.
  package var value: Double?
  package var interval: ClosedRange<Double>?
  package var count: Int

  package init(value: Double? = nil, interval: ClosedRange<Double>? = nil, count: Int = 0) {
    self.value = value
    self.interval = interval
    self.count = count
  }

  /// The value and its interval on another scale. `transform` must never fall.
  package func map(_ transform: (Double) -> Double) -> Estimate {
    Estimate(
      value: value.map(transform),
      interval: interval.map { transform($0.lowerBound)...transform($0.upperBound) },
      count: count)
  }
}

/// The standard normal quantile that leaves 2.5% in each tail.
let normalQuantile95 = 1.959_963_984_540_054
