import RunRecord
import Scoring
import Statistics

/// How long each stage of a scan took, where it was timed.
package struct StageTimes {
  /// In milliseconds.
  package struct Stage {
    package let count: Int
    package let median: Double
    /// At `slowPercentile`.
    package let slow: Double
    /// Empty for a stage that the budget does not apply to.
    package let withinBudget: Share

    fileprivate init?(_ times: [Double], withinBudget: Share = Share()) {
      let sorted = times.sorted()
      guard let median = sorted.median else { return nil }
      count = times.count
      self.median = median
      slow = sorted[(slowPercentile * count + 99) / 100 - 1]
      self.withinBudget = withinBudget
    }
  }

  package static let slowPercentile = 95

  package let phone: Stage?
  package let reading: Stage?
  package let identifying: Stage?
  package let pricing: Stage?
  package let hasCachedPhotos: Bool

  package init(_ evaluation: Evaluation, timings: [SampleTiming]) {
    let run = evaluation.run
    let budget = run.manifest.config.launchGates.latencyBudgetMilliseconds
    phone = Stage(run.phoneLatencies, withinBudget: evaluation.withinLatencyBudget)
    // Reading here takes no longer for being of the same garment, so each photo counts.
    let photoTimes = run.millisecondsForPhoto(in: timings)
    reading = Stage(photoTimes, withinBudget: photoTimes.share { $0 <= budget })
    identifying = Stage(timings.compactMap { $0.identify })
    pricing = Stage(timings.compactMap { $0.price })
    hasCachedPhotos = timings.contains { $0.isCached }
  }
}
