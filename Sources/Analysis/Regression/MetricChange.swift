import Statistics

/// One metric on the shared samples, in the baseline and in the run.
package struct MetricChange: Sendable {
  package let metric: Metric
  package let before: Double?
  package let after: Double?
  /// The observations behind `after`.
  package let count: Int

  /// `nil` when neither run defines the metric.
  init?(_ metric: Metric, from old: Cohort, to new: Cohort) {
    let estimate = metric.measure.plainEstimate(in: new)
    self.metric = metric
    before = old.value(of: metric)
    after = estimate.value
    count = estimate.count
    guard before != nil || after != nil else { return nil }
  }

  package var difference: Double? {
    guard let before, let after else { return nil }
    return after - before
  }
}
