import Judging
import RunRecord
import Statistics
import TagPipeline

/// Everything that is measured on one run. No figure depends on the order of its records.
package struct Evaluation: Sendable {
  package let run: Run
  package let terms: JudgingTerms
  package let all: Cohort
  /// The four bands, from high down.
  package let bands: [BandSummary]
  /// By column, then by value.
  package let slices: [Slice]
  /// Every estimate, shown or not.
  package let pricing: PricingSummary
  /// The prices that shoppers saw: none in the insufficient band, and wider in the low band.
  package let shownPricing: PricingSummary
  /// The dated sales, the earliest first.
  package let periods: [SalePeriod]
  /// Each light, and then buying everything.
  package let lights: [LightSummary]
  /// The causes that occur, the commonest first.
  package let failures: [FailureCount]
  /// One point for each threshold from 0 to 100.
  package let thresholds: [ThresholdPoint]

  package init(_ run: Run) {
    let config = run.manifest.config
    terms = JudgingTerms(run)
    let all = Cohort(judging: run.records, terms: terms)
    self.run = run
    self.all = all
    bands = Band.allCases.map { BandSummary($0, of: all, thresholds: config.pipeline.bands) }

    let members = all.indices { run.records[$0.recordIndex].slices }
    slices = members.map { name, indices in Slice(name: name, cohort: all.subset(at: indices)) }

    let withSale = all.filter { $0.isPriced != nil }
    pricing = PricingSummary(withSale, config: config)
    shownPricing = PricingSummary(withSale.asShown, config: config)

    periods = SalePeriod.all(of: withSale)
    lights = LightSummary.all(of: all)
    failures = FailureCount.all(in: run.records)
    thresholds = ThresholdPoint.all(of: all)
  }

  package subscript(metric: Metric) -> Estimate { all[metric] }

  /// The records of some samples, in dataset order.
  package func records(where isIncluded: (JudgedSample) -> Bool) -> [SampleRecord] {
    all.filter(isIncluded).inDatasetOrder.map { run.records[$0.recordIndex] }
  }

  /// The scans on a phone that kept to the latency budget.
  package var withinLatencyBudget: Share {
    all.share(of: .withinLatency(budget: run.manifest.config.launchGates.latencyBudgetMilliseconds))
  }

  /// The ten bins of a reliability diagram.
  package func reliability(of score: JudgedScore = .score) -> [ScoreTally.Bin] {
    var bins = all.tally(of: score).bins
    var shares = bins.map { _ in GroupedShare() }
    all.forEachSample { sample in
      guard let trial = score.trial(sample),
        let bin = bins.firstIndex(where: { $0.scores.contains(trial.score) })
      else { return }
      shares[bin].add(Share(trial.isCorrect), to: sample.group)
    }
    for bin in bins.indices { bins[bin].correct = shares[bin].share }
    return bins
  }
}
