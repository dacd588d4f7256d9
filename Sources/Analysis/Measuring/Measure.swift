import Judging
import Statistics

/// How a metric is computed from samples, which also decides its interval.
enum Measure: Sendable {
  /// What each sample adds to a share.
  case pooled(@Sendable (JudgedSample) -> Share)
  case median(@Sendable (JudgedSample) -> Double?)
  case mean(@Sendable (JudgedSample) -> Double?)
  /// How well a score foretells an outcome.
  case calibration(@Sendable (ScoreTally) -> Double?, of: JudgedScore)

  /// The share of the samples for which `outcome` is true, among those for which it is known.
  static func share(_ outcome: @escaping @Sendable (JudgedSample) -> Bool?) -> Measure {
    .pooled { Share(outcome($0)) }
  }

  /// What a sample adds to the share; nothing where the measure is no share.
  func trials(of sample: JudgedSample) -> Share {
    if case .pooled(let trials) = self { trials(sample) } else { Share() }
  }

  /// The value and its count, without an interval.
  func plainEstimate(in cohort: Cohort) -> Estimate {
    switch self {
    case .pooled(let trials):
      var total = Share()
      cohort.forEachSample { total += trials($0) }
      return Estimate(value: total.value, count: total.count)
    case .median(let value):
      let values = cohort.compactMap(value)
      return Estimate(value: values.median, count: values.count)
    case .mean(let value):
      let values = cohort.compactMap(value)
      return Estimate(value: values.mean, count: values.count)
    case .calibration(let measure, let score):
      let tally = cohort.tally(of: score)
      return Estimate(value: measure(tally), count: tally.count)
    }
  }
}

extension Metric {
  /// The metric with its interval, and any others that the same resamples give.
  func estimates(in cohort: Cohort) -> [Metric: Estimate] {
    func amounts(_ value: (JudgedSample) -> Double?) -> [Bootstrap.Amount] {
      cohort.compactMap { sample in value(sample).map { ($0, sample.group) } }
    }
    return switch measure {
    case .pooled(let trials): [self: cohort.pooled(trials).estimate]
    case .median(let value): [self: Bootstrap.median(of: amounts(value))]
    case .mean(let value): [self: Bootstrap.mean(of: amounts(value))]
    case .calibration(_, let score): Self.estimates(about: score, in: cohort)
    }
  }

  private static func estimates(about score: JudgedScore, in cohort: Cohort) -> [Metric: Estimate] {
    let trials: [Bootstrap.Trial] = cohort.compactMap { sample in
      score.trial(sample).map { ($0.score, $0.isCorrect, sample.group) }
    }
    let tallies = Bootstrap.tallies(of: trials)
    var estimates: [Metric: Estimate] = [:]
    for metric in allCases {
      if case .calibration(let measure, score) = metric.measure {
        estimates[metric] = tallies.estimate(measure)
      }
    }
    return estimates
  }
}
