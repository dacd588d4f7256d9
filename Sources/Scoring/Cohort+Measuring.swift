import Judging
import Statistics
import TagPipeline

extension Cohort {
  /// The metric alone, which spares a bootstrap.
  package func value(of metric: Metric) -> Double? { plainEstimate(of: metric).value }

  /// The metric and its count, without an interval.
  package func plainEstimate(of metric: Metric) -> Estimate { metric.measure.plainEstimate(in: self) }

  /// The samples that are correct under the run's outcome, among those with the labels to tell.
  package var correct: Share { share { $0.isCorrect } }

  /// The samples with both a sale and an estimate.
  package var pricedCount: Int { count { $0.price != nil } }

  /// The share whose outcome is true among those whose outcome is known, with garments as the unit of evidence.
  package func share(where outcome: (JudgedSample) -> Bool?) -> Share {
    pooled { Share(outcome($0)) }
  }

  /// Each slot's part of the samples that have one, as in a histogram.
  package func shares(ofSlots count: Int, by slot: (JudgedSample) -> Int?) -> [Share] {
    let slots = compactMap(slot)
    return (0..<count).map { own in slots.share { $0 == own } }
  }

  /// A band's part of the samples that have one.
  package func share(in band: Band) -> Share { share { sample in sample.band.map { $0 == band } } }

  /// The trials behind a metric that is a share; none for any other.
  package func share(of metric: Metric) -> Share { pooled(metric.measure.trials) }

  /// The sum of what each sample adds to a share, with garments as the unit of evidence.
  func pooled(_ trials: (JudgedSample) -> Share) -> Share {
    var total = GroupedShare()
    forEachSample { total.add(trials($0), to: $0.group) }
    return total.share
  }

  package func tally(of score: JudgedScore) -> ScoreTally { tally(by: score.trial) }

  /// The tally of the samples for which `trial` gives a score and an outcome.
  func tally(by trial: (JudgedSample) -> (score: Int, isCorrect: Bool)?) -> ScoreTally {
    var tally = ScoreTally()
    forEachSample { sample in
      if let (score, isCorrect) = trial(sample) { tally.add(score: score, isCorrect: isCorrect) }
    }
    return tally
  }
}
