import Statistics

/// The one kind of result: a metric, held against a baseline, a limit or both.
package struct Check: Sendable {
  package enum Status: String, Sendable {
    case passed
    case warned
    case failed
    /// The interval lies on both sides of the limit.
    case undecided
    /// No sample could be judged.
    case skipped
  }

  package let metric: Metric
  /// What tells it from the metric's other checks, such as a slice or "floor".
  package var qualifier: String?
  /// `nil` for a check of all the samples.
  package var slice: Slice.Name?
  package var status: Status
  /// The run's figure.
  package var measured: Estimate
  package var baseline: Double?
  package var limit: Limit?
  /// The change since the baseline, where that is what is judged.
  package var comparison: PairedComparison?
  package var tolerance: Tolerance?
  /// The chance of so bad a result by luck: alone, and allowing for the number of checks.
  package var pValue: (alone: Double, adjusted: Double)?
  /// Whether it got significantly better.
  package var isImproved = false
  /// The least worsening of a share that would have been significant.
  package var detectableDrop: Double?

  package init(_ metric: Metric, measured: Estimate, limit: Limit? = nil, status: Status) {
    self.metric = metric
    self.measured = measured
    self.limit = limit
    self.status = status
  }

  /// A check of a change, which passes until it is judged.
  package init(_ comparison: PairedComparison, in slice: Slice.Name? = nil) {
    self.init(
      comparison.metric, measured: Estimate(value: comparison.after, count: comparison.samples),
      status: comparison.samples > 0 ? .passed : .skipped)
    self.comparison = comparison
    self.slice = slice
    qualifier = slice.map { "\($0.column)=\($0.value)" }
    baseline = comparison.before
  }

  /// Its name in tables and JSON.
  package var name: String { metric.name + (qualifier.map { "[\($0)]" } ?? "") }

  package var title: String { metric.title + (slice.map { " where \($0.column) is \($0.value)" } ?? "") }

  /// The run's figure less the baseline's.
  package var change: Estimate {
    if let comparison { return comparison.change }
    guard let baseline, let value = measured.value else { return Estimate(count: measured.count) }
    return Estimate(value: value - baseline, count: measured.count)
  }

  /// Whether the figure moved for the better; `nil` if it did not move.
  package var isBetter: Bool? {
    guard let rise = change.value, abs(rise) > Rounding.allowance else { return nil }
    return (rise > 0) == metric.isHigherBetter
  }
}

/// What a figure must keep to, whatever the baseline.
package enum Limit: Sendable {
  case atLeast(Double)
  case atMost(Double)

  package var value: Double {
    switch self {
    case .atLeast(let limit), .atMost(let limit): limit
    }
  }

  package func isKept(by figure: Double) -> Bool {
    switch self {
    case .atLeast(let limit): figure >= limit - Rounding.shareAllowance
    case .atMost(let limit): figure <= limit + Rounding.shareAllowance
    }
  }

  /// Passed or failed only where the whole interval is.
  package func status(of interval: ClosedRange<Double>?) -> Check.Status {
    guard let interval else { return .skipped }
    let isLowKept = isKept(by: interval.lowerBound)
    guard isLowKept == isKept(by: interval.upperBound) else { return .undecided }
    return isLowKept ? .passed : .failed
  }

  /// The exact chance of a share so far on the wrong side, were the true share at the limit.
  package func pValue(ofMissBy share: Share) -> Double {
    switch self {
    case .atLeast(let limit): TargetTest(target: limit, confidence: 1).pValue(ofShortfall: share)
    case .atMost(let limit):
      TargetTest(target: 1 - limit, confidence: 1).pValue(ofShortfall: share.complement)
    }
  }
}
