import Foundation

/// The two-sided test of paired differences in which chance could have given each its other sign.
package enum SignFlipTest {
  /// Up to here, every way of choosing the signs is tried.
  private static let mostForEnumeration = 14

  /// The chance of a sum so far from zero, with one difference for each independent group.
  package static func pValue(of differences: [Double]) -> Double {
    // Sorted, so that rounding does not depend on the order.
    let changes = differences.filter { abs($0) > Rounding.allowance }.sorted()
    let sizes = changes.map(abs)
    guard let largest = sizes.max(), let smallest = sizes.min() else { return 1 }
    let distance = abs(changes.reduce(0, +))

    if largest - smallest <= Rounding.allowance {
      let rises = changes.count { $0 > 0 }
      let coin = Binomial(trials: changes.count, probability: 0.5)
      return min(1, 2 * coin.atLeast(max(rises, changes.count - rises)))
    }
    if changes.count <= mostForEnumeration {
      var sums = [0.0]
      for size in sizes { sums = sums.map { $0 + size } + sums.map { $0 - size } }
      return Double(sums.count { abs($0) >= distance - Rounding.allowance }) / Double(sums.count)
    }
    let spread = sizes.map { $0 * $0 }.reduce(0, +).squareRoot()
    return erfc(max(0, distance - smallest) / spread / 2.0.squareRoot())
  }
}
