import Statistics

/// How a metric is computed from samples, which also decides its interval.
enum Measure: Sendable {
  /// What each sample adds to a share.
  case pooled(@Sendable (JudgedSample) -> Share)
  case median(@Sendable (JudgedSample) -> Double?)
  /// How well a score foretells an outcome.
  case calibration(@Sendable (ScoreTally) -> Double?, of: Forecast)

  /// The share of the samples for which `outcome` is true, among those for which it is known.
  static func share(_ outcome: @escaping @Sendable (JudgedSample) -> Bool?) -> Measure {
    .pooled { Share(outcome($0)) }
  }

  func value(of samples: [JudgedSample]) -> Double? {
    switch self {
    case .pooled: estimate(of: samples).value
    case .median(let value): samples.compactMap(value).median
    case .calibration(let measure, let forecast): measure(forecast.tally(of: samples))
    }
  }

  func estimate(of samples: [JudgedSample]) -> Estimate {
    switch self {
    case .pooled(let share):
      samples.reduce(into: Share()) { $0 += share($1) }.estimate
    case .median(let value):
      Bootstrap.median(of: samples.compactMap { sample in value(sample).map { ($0, sample.group) } })
    case .calibration(let measure, let forecast):
      Bootstrap.estimate(
        measure, of: samples.compactMap { sample in forecast.trial(sample).map { ($0, $1, sample.group) } })
    }
  }
}
