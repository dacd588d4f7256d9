import Foundation
import Judging
import Statistics

/// How a metric is computed from samples, which also decides its interval.
package enum Measure: Sendable {
  /// What each sample adds to a share.
  case pooled(@Sendable (JudgedSample) -> Share)
  case median(@Sendable (JudgedSample) -> Double?)
  case mean(@Sendable (JudgedSample) -> Double?)
  /// The mean of logarithms, for an amount above zero that varies by factors.
  case geometricMean(@Sendable (JudgedSample) -> Double?)
  /// How well a score foretells an outcome.
  case calibration(@Sendable (ScoreTally) -> Double?, of: JudgedScore)

  /// The share of the samples for which `outcome` is true, among those for which it is known.
  package static func share(_ outcome: @escaping @Sendable (JudgedSample) -> Bool?) -> Measure {
    .pooled { Share(outcome($0)) }
  }

  /// What a sample adds to the share; nothing where the measure is no share.
  func trials(of sample: JudgedSample) -> Share {
    if case .pooled(let trials) = self { trials(sample) } else { Share() }
  }

  /// What a sample adds to a paired comparison of this measure.
  func value(of sample: JudgedSample) -> Double? {
    switch self {
    case .pooled(let trials):
      let share = trials(sample)
      return share.count > 0 ? Double(share.hits) : nil
    case .median(let value), .mean(let value): return value(sample)
    case .geometricMean(let value): return value(sample).map(log)
    case .calibration: return nil
    }
  }

  /// The figure that a mean of such values stands for.
  func figure(forMean mean: Double) -> Double {
    if case .geometricMean = self { exp(mean) } else { mean }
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
    case .mean, .geometricMean:
      let values = cohort.compactMap(value(of:))
      return Estimate(value: values.mean.map(figure(forMean:)), count: values.count)
    case .calibration(let measure, let score):
      let tally = cohort.tally(of: score)
      return Estimate(value: measure(tally), count: tally.count)
    }
  }
}

extension Metric {
  /// Whether it measures how well a score foretells an outcome.
  package var isAboutScores: Bool {
    if case .calibration = measure { true } else { false }
  }

  /// Whether it counts trials, and so cannot pass 1 as the median price error can.
  package var isProportion: Bool {
    if case .pooled = measure { true } else { false }
  }

  /// The metric with its interval.
  func estimate(in cohort: Cohort) -> Estimate {
    func amounts(_ value: (JudgedSample) -> Double?) -> [Bootstrap.Amount] {
      cohort.compactMap { sample in value(sample).map { ($0, sample.group) } }
    }
    return switch measure {
    case .pooled(let trials): cohort.pooled(trials).estimate
    case .median(let value): Bootstrap.median(of: amounts(value))
    case .mean, .geometricMean:
      Bootstrap.mean(of: amounts(measure.value(of:))).map(measure.figure(forMean:))
    case .calibration(let measure, let score): cohort.resampledTallies(of: score).estimate(measure)
    }
  }
}
