import RunRecord
import Statistics

extension Evaluation {
  /// The figures that a history keeps of the run.
  package var summary: RunSummary {
    var summary = RunSummary()
    for metric in Metric.reported {
      let estimate = self[metric]
      guard let value = estimate.value, value.isFinite else { continue }
      summary.metrics[metric.name] = RunSummary.Figure(
        value: value, low: estimate.interval?.lowerBound, high: estimate.interval?.upperBound,
        count: estimate.count)
    }
    for band in bands { summary.bandShares[band.band] = band.share.value }
    return summary
  }
}
