import Foundation

/// The paired permutation test: could chance have given each difference its other sign?
///
/// Where all differences are of one size, it is McNemar's exact test.
package struct SignFlipTest: Sendable {
  /// Up to this many differences of unequal size, the distribution of their sum is worked out in full.
  private static let mostForExactTest = 50
  /// For that, the sizes are rounded to so many steps. The test stays valid, since no size depends on a sign.
  private static let steps = 64.0

  /// The differences that are not zero, sorted so that rounding does not depend on their order.
  private let changes: [Double]

  /// `differences` has one for each independent group.
  package init(differences: [Double]) {
    changes = differences.filter { abs($0) > Rounding.allowance }.sorted()
  }

  /// The one-sided chance of so high a sum.
  package var pValueOfRise: Double { Self.upperTail(of: changes) }

  /// The one-sided chance of so low a sum.
  package var pValueOfFall: Double { Self.upperTail(of: changes.map(-)) }

  /// The p-value if every difference had the same sign.
  package var leastPValue: Double { pow(0.5, Double(changes.count)) }

  /// How many of `groups` must fall by one, beyond the changes that cancel out here, for a p-value of `level`.
  package func smallestDetectableFall(among groups: Int, at level: Double) -> Int? {
    let churn = min(changes.count { $0 < 0 }, changes.count { $0 > 0 })
    return (0...groups - 2 * churn).first { falls in
      Binomial(trials: 2 * churn + falls, probability: 0.5).atLeast(churn + falls) <= level
    }
  }

  private static func upperTail(of changes: [Double]) -> Double {
    let sizes = changes.map(abs)
    guard let largest = sizes.max(), let smallest = sizes.min() else { return 1 }
    if largest - smallest <= Rounding.allowance {
      return Binomial(trials: changes.count, probability: 0.5).atLeast(changes.count { $0 > 0 })
    }
    guard changes.count > mostForExactTest else { return exactUpperTail(of: changes, largest: largest) }
    let variance = sizes.reduce(0) { $0 + $1 * $1 }
    return erfc((changes.reduce(0, +) - smallest) / (2 * variance).squareRoot()) / 2
  }

  private static func exactUpperTail(of changes: [Double], largest: Double) -> Double {
    // The chance of each total of the sizes that get a plus sign.
    var chances = [1.0]
    var observed = 0
    for change in changes {
      let size = max(1, Int((abs(change) / largest * steps).rounded()))
      if change > 0 { observed += size }
      var next = [Double](repeating: 0, count: chances.count + size)
      for total in chances.indices {
        next[total] += chances[total] / 2
        next[total + size] += chances[total] / 2
      }
      chances = next
    }
    return min(1, chances[observed...].reduce(0, +))
  }
}
