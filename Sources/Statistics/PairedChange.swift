/// How a yes-or-no outcome changed on the same samples, which come in groups that may change together.
package struct PairedChange: Hashable, Sendable {
  package private(set) var samples = 0
  package private(set) var groups = 0
  /// The samples that got better less those that got worse.
  package private(set) var net = 0
  package private(set) var worseGroups = 0
  package private(set) var betterGroups = 0
  private var sumOfSquares = 0
  private var sumOfProducts = 0
  private var sumOfSquaredSizes = 0

  package init() {}

  /// Adds a group of `size` samples, of which `net` more got better than got worse.
  package mutating func addGroup(size: Int, net: Int) {
    samples += size
    groups += 1
    self.net += net
    if net < 0 { worseGroups += 1 }
    if net > 0 { betterGroups += 1 }
    sumOfSquares += net * net
    sumOfProducts += net * size
    sumOfSquaredSizes += size * size
  }

  /// The exact one-sided McNemar test: the chance of so many worse groups if each change were a coin toss.
  package var pValue: Double { Self.mcNemar(worse: worseGroups, better: betterGroups) }

  /// The same test of so many better groups.
  package var pValueOfGain: Double { Self.mcNemar(worse: betterGroups, better: worseGroups) }

  /// The change in the share of good outcomes, with a normal interval whose variance is clustered by group.
  package var gain: Estimate {
    guard samples > 0 else { return Estimate() }
    let mean = Double(net) / Double(samples)
    let scatter =
      Double(sumOfSquares) - 2 * mean * Double(sumOfProducts) + mean * mean * Double(sumOfSquaredSizes)
    // Half a group imagined to change each way (Agresti and Min) keeps few changes from looking certain.
    let padding = Double(sumOfSquaredSizes) / Double(groups)
    let reach = normalQuantile95 * (scatter + padding).squareRoot() / Double(samples)
    return Estimate(value: mean, interval: max(-1, mean - reach)...min(1, mean + reach), count: samples)
  }

  /// The least share of the groups that must get worse, beyond the changes that cancel out here, for a
  /// p-value of `level`; `nil` when there are too few groups for any drop to reach it.
  package func smallestDetectableDrop(at level: Double) -> Double? {
    let churn = min(worseGroups, betterGroups)
    let possibleDrops = 0...groups - 2 * churn
    let drop = possibleDrops.first { Self.mcNemar(worse: churn + $0, better: churn) <= level }
    return drop.flatMap { Share(hits: $0, of: groups).value }
  }

  private static func mcNemar(worse: Int, better: Int) -> Double {
    Binomial(trials: worse + better, probability: 0.5).atLeast(worse)
  }
}
