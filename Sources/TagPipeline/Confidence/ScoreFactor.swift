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
    var totalWeight = 0.0
    var total = 0.0
    for factor in self {
      guard let value = factor.value else { continue }
      totalWeight += factor.weight
      total += factor.weight * value
    }
    guard totalWeight > 0 else { return 0 }
    let mean = total / totalWeight
    return mean.isFinite ? Int((100 * mean.clamped(to: 0...1)).roundedHalfUp) : 0
  }
}
