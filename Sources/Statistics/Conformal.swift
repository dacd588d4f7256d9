/// Split conformal prediction.
package enum Conformal {
  /// The bound that a new score stays within with probability `coverage` or more, if it is exchangeable with
  /// `scores`; `nil` when they are too few to promise that.
  package static func bound(of scores: [Double], coverage: Double) -> Double? {
    let rank = Int((Double(scores.count + 1) * coverage - 1e-9).rounded(.up))
    return rank >= 1 && rank <= scores.count ? scores.sorted()[rank - 1] : nil
  }
}
