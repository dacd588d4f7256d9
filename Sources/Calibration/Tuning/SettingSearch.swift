import Basics
import Gate
import RunRecord
import Scoring
import TagPipeline

/// One config that was tried on the tuning split.
package struct Trial: Sendable {
  /// What the trials show beside the objective.
  package static let metrics: [Metric] = [
    .rangeScore, .priceLogError, .rangeCoverage, .rangeWidth, .bandScore, .brandAccuracy,
  ]

  package let setting: String
  package let value: JSONValue
  /// The objective; `nil` where some score got too much worse.
  package let gain: Double?
  package let figures: [Double?]
  package var isKept = false
}

/// A setting that the winner changes.
package struct SettingChange: Sendable {
  package let setting: TunableSetting
  package let old: JSONValue
  package let new: JSONValue
  /// What the objective loses when this change alone is undone.
  package var worth = 0.0
  /// The tuning split without it, and with it.
  package var effect: (without: Cohort, with: Cohort)?
}

/// Coordinate descent: one setting at a time, each change kept only if it earns its place.
struct SettingSearch {
  /// A change must gain this much, which is 0.3% of the range score.
  private static let leastGain = 0.15
  private static let passes = 2

  let start: Run
  let objective: Objective
  /// The tuning samples' records under a config.
  let replay: @Sendable (PipelineConfig) -> [SampleRecord]
  let jobs: Int
  private(set) var trials: [Trial] = []
  private(set) var changes: [SettingChange] = []

  init(
    start: Run, objective: Objective, jobs: Int,
    replay: @escaping @Sendable (PipelineConfig) -> [SampleRecord]
  ) {
    self.start = start
    self.objective = objective
    self.jobs = jobs
    self.replay = replay
  }

  /// The start with every change made.
  var winner: PipelineConfig { get throws { try config(with: changes) } }

  mutating func run(reporting progress: (String) -> Void) throws {
    let isPriced = objective.credited.contains(where: \.isAboutPrices)
    let hasClaims = objective.credited.contains { !$0.isAboutPrices }
    let settings =
      (isPriced ? TunableSetting.pricing(in: start.manifest.config.pipeline) : [])
      + (hasClaims ? TunableSetting.claims : [])

    var best = objective.start
    for pass in 1...Self.passes {
      let keptBefore = trials.count(where: \.isKept)
      for (index, setting) in settings.enumerated() {
        try improve(&best, by: setting)
        progress("Pass \(pass), setting \(index + 1) of \(settings.count): \(trials.count) configs tried")
      }
      if trials.count(where: \.isKept) == keptBefore { break }
    }
    try prune()
  }

  private mutating func improve(_ best: inout Cohort, by setting: TunableSetting)
    throws
  {
    let current = try winner
    guard let now = try setting.value(in: current),
      let original = try setting.value(in: start.manifest.config.pipeline)
    else { return }
    let candidates = try setting.values.filter { $0 != now }.compactMap { value in
      try setting.config(current, with: value).map { (value: value, config: $0) }
    }
    let results = candidates.parallelMap(jobs: jobs) { [objective, replay] value, config in
      let cohort = objective.judge(replay(config))
      let figures = Trial.metrics.map(cohort.value(of:))
      return (
        Trial(
          setting: setting.path, value: value, gain: objective.gain(of: cohort, for: setting),
          figures: figures), cohort
      )
    }

    let first = trials.count
    trials += results.map(\.0)
    guard let index = results.indices.max(by: { results[$0].0.gain ?? 0 < results[$1].0.gain ?? 0 }),
      case (let trial, let cohort) = results[index], let gain = trial.gain,
      gain >= (objective.gain(of: best, for: setting) ?? 0) + Self.leastGain,
      objective.isImproved(from: best, to: cohort, for: setting, at: start.manifest.config.gate.significance)
    else { return }
    trials[first + index].isKept = true
    best = cohort
    changes.removeAll { $0.setting.path == setting.path }
    if trial.value != original {
      changes.append(SettingChange(setting: setting, old: original, new: trial.value))
    }
  }

  /// Undoes the least useful change for as long as one has become idle, or the gate fails the tuning split itself.
  private mutating func prune() throws {
    while !changes.isEmpty {
      let records = replay(try winner)
      let cohort = objective.judge(records)
      let configs = try changes.indices.map { index in
        try config(with: changes.enumerated().filter { $0.offset != index }.map(\.element))
      }
      let without = configs.parallelMap(jobs: jobs) { [objective, replay] in objective.judge(replay($0)) }
      for index in changes.indices {
        let setting = changes[index].setting
        let gain = objective.gain(of: cohort, for: setting) ?? -.infinity
        // Without a change that others lean on, the config may be out of bounds, which is no better than the start.
        changes[index].worth = gain - (objective.gain(of: without[index], for: setting) ?? 0)
        changes[index].effect = (without[index], cohort)
      }

      let gate = try Comparison(
        run: Run(manifest: start.manifest, records: records, aliases: start.aliases), baseline: start)
      guard let weakest = changes.indices.min(by: { changes[$0].worth < changes[$1].worth }),
        changes[weakest].worth < Self.leastGain || gate.verdict == .failed
      else { return }
      changes.remove(at: weakest)
    }
  }

  private func config(with changes: [SettingChange]) throws -> PipelineConfig {
    try changes.reduce(start.manifest.config.pipeline) { try $1.setting.config($0, with: $1.new) ?? $0 }
  }
}
