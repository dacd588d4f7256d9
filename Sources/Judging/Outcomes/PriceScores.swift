import Foundation
import TagPipeline

extension PriceRange {
  /// A price below this counts as this, since a range from $0 has no finite width.
  private static let leastPrice = 1.0
  /// 2 / (1 − 0.8): the weight of a miss that makes the true 80% range score best.
  private static let missPenalty = 10.0

  /// high / low.
  package var width: Double { max(high, Self.leastPrice) / max(low, Self.leastPrice) }

  /// The 80% interval score on logarithms. Lower is better, and neither narrowing nor widening is free.
  package func score(for sale: Double) -> Double {
    let missBelow = log(max(low, Self.leastPrice) / sale)
    let missAbove = log(sale / max(high, Self.leastPrice))
    return log(width) + Self.missPenalty * max(0, missBelow, missAbove)
  }

  func distance(ofMiddleFrom sale: Double) -> Double { abs(log(max(middle, Self.leastPrice) / sale)) }
}
