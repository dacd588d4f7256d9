import Scoring
import Statistics

/// One thing that the app must reach to ship, applied to a run.
package struct LaunchGate: Sendable {
  /// Fewer garments than this decide no gate, either way.
  static let fewestGarments = 10
  private static let mostGarmentsWorthLabelling = 100_000.0

  package var check: Check
  /// What it means for shoppers when the gate fails, as a clause.
  package var failure: String
  /// What the run needs for it to be measured, as a clause that follows "it needs".
  package var need: String
  /// The garments that the figure rests on.
  package var garments: Int
  /// Whether the app may ship while the gate is neither passed nor failed.
  package var mayStayOpen = false

  init(_ metric: Metric, _ estimate: Estimate, garments: Int, _ limit: Limit, failure: String, need: String) {
    let isTooFew = estimate.value != nil && garments < Self.fewestGarments
    let status = isTooFew ? .undecided : limit.status(of: estimate.interval)
    check = Check(metric, measured: estimate, limit: limit, status: status)
    self.failure = failure
    self.need = need
    self.garments = garments
  }

  init(_ metric: Metric, of cohort: Cohort, _ limit: Limit, failure: String, need: String) {
    let share = cohort.share(of: metric)
    self.init(metric, share.estimate, garments: share.groups, limit, failure: failure, need: need)
  }

  /// Whether it keeps the app from being ready.
  package var isInTheWay: Bool { check.status == .failed || (check.status != .passed && !mayStayOpen) }

  /// About how many garments like these would decide it, if the figure stayed as it is.
  ///
  /// `nil` where it is decided, or lies so near its limit that no dataset of a sensible size would tell.
  package var garmentsToDecide: Int? {
    guard check.status == .undecided, let limit = check.limit?.value, let value = check.measured.value,
      let interval = check.measured.interval
    else { return nil }
    // An interval narrows with the square root of the count. A share's spread is that of one at the limit.
    let halfWidth = (interval.upperBound - interval.lowerBound) / 2
    let spread =
      check.metric.isProportion
      ? 2 * (limit * (1 - limit)).squareRoot() : halfWidth * Double(garments).squareRoot()
    let needed = (spread * spread / ((value - limit) * (value - limit))).rounded(.up)
    guard needed <= Self.mostGarmentsWorthLabelling else { return nil }
    return max(Int(needed), garments + 1, Self.fewestGarments)
  }
}
