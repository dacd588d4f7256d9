import RunRecord
import Statistics

/// A run against its baseline, on the samples that they share and by the run's labels.
package struct Comparison: Sendable {
  package enum Verdict: String, Codable, Sendable {
    case passed
    case warned
    case failed
    case notComparable = "not_comparable"
  }

  /// Why there can be no verdict.
  package enum Obstacle: Sendable {
    case noSharedSamples
    /// No shared sample has a label that both runs answer.
    case nothingToJudge
    case removedSamples
  }

  package let run: RunManifest
  package let baseline: RunManifest
  package let settings: GateSettings
  /// The baseline's answers on the shared samples.
  package let before: Cohort
  package let after: Cohort
  /// One for each criterion, then one for each slice that is large enough.
  package let checks: [Check]
  package let limits: [LimitCheck]
  /// In the order of the run.
  package let changes: [SampleChange]
  package let commonCause: CommonCause?
  package let datasetChanges: [DatasetChange]
  package let setupDifferences: [SetupDifference]
  /// Present when one run is the harness's and the other holds predictions.
  package let agreement: Agreement?

  /// Throws when `settings` limit a metric that does not exist.
  package init(run: Run, baseline: Run, settings: GateSettings) throws {
    let pairing = Pairing(run: run, baseline: baseline)
    (self.run, self.baseline, self.settings) = (run.manifest, baseline.manifest, settings)
    before = Cohort(pairing.pairs.map(\.before))
    after = Cohort(pairing.pairs.map(\.after))
    checks = GateRules(settings: settings, outcome: run.manifest.outcome).checks(over: pairing.pairs)
    limits = try LimitCheck.all(of: run, settings: settings)
    changes = pairing.pairs.compactMap(SampleChange.init)
    commonCause = CommonCause(checks: checks, changes: changes)
    datasetChanges = pairing.datasetChanges
    setupDifferences = try SetupDifference.all(from: baseline.manifest, to: run.manifest)
    let isAcrossSources = run.manifest.source != baseline.manifest.source
    agreement =
      isAcrossSources ? Agreement(pairing.pairs, phoneIsBaseline: run.manifest.source == .pipeline) : nil
  }

  package var obstacle: Obstacle? {
    guard after.count > 0 else { return .noSharedSamples }
    let needNoLabel: [Criterion] = [.noRescanPrompt, .noError]
    guard checks.contains(where: { $0.change.samples > 0 && !needNoLabel.contains($0.criterion) }) else {
      return .nothingToJudge
    }
    return settings.allowRemoved || ids(.removed).isEmpty ? nil : .removedSamples
  }

  package var verdict: Verdict {
    guard obstacle == nil else { return .notComparable }
    let statuses = checks.map(\.status) + limits.map(\.status)
    return statuses.contains(.failed) ? .failed : statuses.contains(.warned) ? .warned : .passed
  }

  /// Every metric that is defined on the shared samples in either run.
  package var metrics: [MetricChange] {
    Metric.allCases.map { MetricChange(metric: $0, before: before[$0], after: after[$0]) }
      .filter { $0.before.value != nil || $0.after.value != nil }
  }

  /// Whether both runs read the same photos with the same reader, which clears reading of any change.
  package var isReadingUnchanged: Bool {
    run.engine != nil && run.engine == baseline.engine && run.components == baseline.components
      && zip(before.samples, after.samples).allSatisfy {
        $0.record.photoDigest != nil && $0.record.photoDigest == $1.record.photoDigest
      }
  }

  /// The samples that changed in the dataset in one way, each once.
  package func ids(_ kind: DatasetChange.Kind) -> [String] {
    var seen = Set<String>()
    return datasetChanges.filter { $0.kind == kind && seen.insert($0.id).inserted }.map(\.id)
  }
}

/// One metric on the shared samples, in the baseline and in the run.
package struct MetricChange: Sendable {
  package var metric: Metric
  package var before: Estimate
  package var after: Estimate

  package var difference: Double? { after.value.flatMap { after in before.value.map { after - $0 } } }
}
