extension Double {
  /// The relative error that sums of prices and weights may carry.
  static let slack = 1e-9

  /// The nearest whole number; a half goes up, even when arithmetic left it a hair short.
  var roundedHalfUp: Double { (self + 0.5 + Self.slack).rounded(.down) }

  func clamped(to range: ClosedRange<Double>) -> Double {
    Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
  }

  /// The nearest value within `limits`, or `nil` for NaN, for settings that a program set without a check.
  func usable(in limits: ClosedRange<Double>) -> Double? { isNaN ? nil : clamped(to: limits) }
}
