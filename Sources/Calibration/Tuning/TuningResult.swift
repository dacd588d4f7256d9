import Gate
import Judging
import RunRecord
import Scoring
import TagPipeline

/// A search of the pipeline's settings on the tuning split, and the test of its one winner on the validation split.
package struct TuningResult: Sendable {
  package enum Decision: Sendable {
    case recommended
    case tooLittleData
    /// The answers fit their own labels no better than other samples', or are never wrong.
    case nothingToLearn
    /// No change earned its place on the tuning split.
    case noGain
    case notSignificant
    case gateWouldFail
  }

  /// Each split needs this many labelled garments.
  package static let fewestGarments = 50

  package let manifest: RunManifest
  /// The labelled garments of each split.
  package let garments: (tuning: Int, validation: Int)
  package private(set) var decision = Decision.tooLittleData
  package private(set) var trials: [Trial] = []
  /// What the winner changes, whether or not it is recommended.
  package private(set) var changes: [SettingChange] = []
  /// The winner against the start, on the validation split.
  package private(set) var validation: Comparison?
  /// The config to use: the winner if it is recommended, and otherwise the start.
  package private(set) var config: HarnessConfig

  /// `replay` gives the records of some samples under a config. The result is the same for any number of `jobs`.
  package init(
    manifest: RunManifest, aliases: [String: String], split: TuningSplit, jobs: Int,
    replay: @escaping @Sendable ([Int], PipelineConfig) -> [SampleRecord], progress: (String) -> Void
  ) throws {
    func run(of samples: [Int], under pipeline: PipelineConfig) -> Run {
      var run = Run(manifest: manifest, records: replay(samples, pipeline), aliases: aliases)
      run.manifest.config.pipeline = pipeline
      run.manifest.sampleCount = samples.count
      // A fixed limit that the start misses too says nothing of the change.
      run.manifest.config.gate.floors = [:]
      run.manifest.config.gate.ceilings = [:]
      return run
    }
    let start = run(of: split.tuning, under: manifest.config.pipeline)
    let baseline = run(of: split.validation, under: manifest.config.pipeline)
    self.manifest = manifest
    config = manifest.config
    garments = (start.labelledGarments, baseline.labelledGarments)
    guard min(garments.tuning, garments.validation) >= Self.fewestGarments else { return }

    decision = .nothingToLearn
    let objective = Objective(start: start)
    guard !objective.credited.isEmpty else { return }

    decision = .noGain
    var search = SettingSearch(start: start, objective: objective, jobs: jobs) { replay(split.tuning, $0) }
    try search.run(reporting: progress)
    trials = search.trials
    changes = search.changes
    guard !changes.isEmpty else { return }

    let winner = try search.winner
    let comparison = try Comparison(run: run(of: split.validation, under: winner), baseline: baseline)
    validation = comparison
    let isSignificant = comparison.checks.contains {
      $0.isImproved && $0.slice == nil && objective.credited.contains($0.metric)
    }
    decision =
      if comparison.verdict == .failed { .gateWouldFail } else if isSignificant { .recommended } else {
        .notSignificant
      }
    if decision == .recommended { config.pipeline = winner }
  }
}

extension Run {
  fileprivate var labelledGarments: Int {
    Set(records.filter { !$0.labels.isEmpty || $0.salePrice != nil }.map(\.groupKey)).count
  }
}
