import RunRecord
import Statistics
import Synchronization

/// Some of a run's samples, of which any metric can be asked.
package final class Cohort: Sendable {
  package let samples: [JudgedSample]
  private let estimates = Mutex<[Metric: Estimate]>([:])

  package init(_ samples: [JudgedSample]) { self.samples = samples }

  package convenience init(_ records: [SampleRecord], outcome: Outcome) {
    self.init(records.map { JudgedSample($0, outcome: outcome) })
  }

  /// The metric with its interval, computed when first asked for.
  package subscript(metric: Metric) -> Estimate {
    if let known = estimates.withLock({ $0[metric] }) { return known }
    let estimate = metric.measure.estimate(of: samples)
    estimates.withLock { $0[metric] = estimate }
    return estimate
  }

  /// The metric alone, which spares a bootstrap.
  package func value(of metric: Metric) -> Double? { metric.measure.value(of: samples) }

  package var count: Int { samples.count }

  /// The garments that the samples show.
  package var groupCount: Int { Set(samples.map(\.group)).count }

  /// The samples that are correct under the run's outcome, among those with the labels to tell.
  package var correct: Share { samples.share(where: \.isCorrect) }

  package func tally(of forecast: Forecast) -> ScoreTally { forecast.tally(of: samples) }

  package func filter(_ isIncluded: (JudgedSample) -> Bool) -> Cohort { Cohort(samples.filter(isIncluded)) }
}
