import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// What `tune` maximises: the gains in the gate's scores since the start, each in units of its default tolerance.
struct Objective: Sendable {
  /// With fewer wrong answers than this, the best config would simply be sure of everything.
  private static let fewestWrongAnswers = 10
  /// How sure it must be that the answers fit their own labels better than other samples' labels.
  private static let signalLevel = 0.001
  /// No score may lose more than this part of its tolerance, which leaves the gate some room.
  private static let greatestLoss = 0.6

  /// The scores whose gains count. A loss counts on every score.
  let credited: [Metric]
  let start: Cohort
  private let metrics: [Metric]
  private let terms: JudgingTerms

  init(start run: Run) {
    let terms = JudgingTerms(run)
    let start = Cohort(judging: run.records, terms: terms)
    let shuffled = Cohort(judging: run.records.withRotatedLabels, terms: terms)
    let wrongAnswers = start.count { sample in
      (sample.makesClaim && sample.isCorrect == false) || sample.fields.wrongClaims.hits > 0
    }
    self.terms = terms
    self.start = start
    metrics = Metric.all.filter {
      $0.gate != nil && PairedComparison($0, before: start, after: start).samples > 0
    }
    // Labels that say nothing of the answers can still be fitted, by wider ranges and fewer claims.
    credited = metrics.filter { metric in
      metric.gate?.benefit != nil && (metric.isAboutPrices || wrongAnswers >= Self.fewestWrongAnswers)
        && PairedComparison(metric, before: shuffled, after: start).test.pValueOfRise <= Self.signalLevel
    }
  }

  /// `records` are those of the start's samples, in the same order.
  func judge(_ records: [SampleRecord]) -> Cohort { start.rejudged(on: terms) { records[$0] } }

  /// What the config behind `cohort` has gained in the scores that `setting` is there to improve, less any other's loss.
  ///
  /// `nil` where some score got too much worse.
  func gain(of cohort: Cohort, for setting: TunableSetting) -> Double? {
    let credited = credited(to: setting)
    var total = 0.0
    for metric in metrics {
      let comparison = PairedComparison(metric, before: start, after: cohort)
      guard comparison.gain != 0, let tolerance = metric.gate?.tolerance(GateSettings()) else { continue }
      let gain = comparison.gain / max(tolerance.allowance(from: comparison.before ?? 0), Rounding.allowance)
      guard gain >= -Self.greatestLoss else { return nil }
      total += credited.contains(metric) ? gain : min(0, gain)
    }
    return total
  }

  /// Whether a credited score is better in `after`, by more than noise.
  func isImproved(from before: Cohort, to after: Cohort, for setting: TunableSetting, at level: Double)
    -> Bool
  {
    credited(to: setting).contains {
      PairedComparison($0, before: before, after: after).test.pValueOfRise <= level
    }
  }

  /// Where "right" means that the range holds the sale, any wider range would otherwise gain in the band score.
  private func credited(to setting: TunableSetting) -> [Metric] {
    credited.filter { $0.isAboutPrices == setting.isAboutPrices }
  }
}

extension Metric {
  var isAboutPrices: Bool { gate?.subject == .estimates }
}

extension [SampleRecord] {
  /// Each record with the labels of the one halfway round. The records must be in an order that means nothing.
  fileprivate var withRotatedLabels: [SampleRecord] {
    indices.map { index in
      var record = self[index]
      record.takeDataset(of: self[(index + count / 2) % count])
      record.group = self[index].group
      return record
    }
  }
}
