/// Split conformal prediction.
package enum Conformal {
  /// The odds of a coverage near 1 carry more rounding than other figures.
  private static let oddsAllowance = 1e-6

  /// The fewest scores for which `bound` is defined.
  package static func fewestScores(for coverage: Double) -> Int {
    let odds = coverage / (1 - coverage)
    return Int((odds - oddsAllowance).rounded(.up))
  }

  /// The bound that a new score stays within with probability `coverage` or more, if it is exchangeable with
  /// `scores`. It is undefined when they are too few to promise that.
  ///
  /// Its interval, from the ranks around it, is where the bound would settle with endless scores.
  package static func bound(of scores: [Double], coverage: Double) -> Estimate {
    let sorted = scores.sorted()
    let count = Double(sorted.count)
    func score(atRank rank: Double) -> Double? { rank >= 1 && rank <= count ? sorted[Int(rank) - 1] : nil }

    let rank = ((count + 1) * coverage - Rounding.allowance).rounded(.up)
    var bound = Estimate(value: score(atRank: rank), count: sorted.count)

    let reach = normalQuantile95 * (count * coverage * (1 - coverage)).squareRoot()
    let lowRank = (count * coverage - reach).rounded(.down)
    let highRank = (count * coverage + reach).rounded(.up) + 1
    if let low = score(atRank: lowRank), let high = score(atRank: highRank) { bound.interval = low...high }
    return bound
  }
}
