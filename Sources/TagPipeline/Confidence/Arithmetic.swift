extension Double {
  /// The relative error that sums of prices and weights may carry.
  static let slack = 1e-9

  /// The nearest whole number; a half goes up, even when arithmetic left it a hair short.
  var roundedHalfUp: Double { (self + 0.5 + Self.slack).rounded(.down) }

  func clamped(to range: ClosedRange<Double>) -> Double {
    Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
  }
}

/// One ingredient of a score.
public struct ScoreFactor: Codable, Hashable, Sendable {
  public var name: String
  public var weight: Double
  /// From 0 to 1; `nil` leaves the factor out, and the other weights are rescaled.
  public var value: Double?
}

extension [ScoreFactor] {
  /// 100 × the weighted mean of the factors that have a value.
  var score: Int {
    let present = compactMap { factor in factor.value.map { (weight: factor.weight, value: $0) } }
    let total = present.reduce(0) { $0 + $1.weight }
    guard total > 0 else { return 0 }
    let mean = present.reduce(0) { $0 + $1.weight * $1.value } / total
    return mean.isFinite ? Int((100 * mean.clamped(to: 0...1)).roundedHalfUp) : 0
  }
}
