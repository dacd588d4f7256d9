import Basics
import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// A run against its baseline, on the samples that they share and by the same labels and policy.
package struct Comparison: Sendable {
  /// Why there can be no verdict.
  package enum Obstacle: Sendable {
    case noSharedSamples
    case otherCurrency
    /// No shared sample has a label that both runs answer.
    case nothingToJudge
    case removedSamples
    /// The baseline holds so little of the run that a pass would say nothing of the rest.
    case tooFewShared
  }

  /// A run with more than this many times the shared samples needs `fewestSharedGarments` for a verdict.
  private static let greatestGrowth = 10
  private static let fewestSharedGarments = 30

  package let run: RunManifest
  package let baseline: RunManifest
  package let policy: GatePolicy
  /// The baseline's answers on the shared samples, and the run's.
  package let before: Cohort
  package let after: Cohort
  /// The scores on all the samples and on each slice that changed, then the targets, floors and ceilings.
  package let checks: [Check]
  /// Every other reported metric that either run defines on the shared samples. None decides anything.
  package let unjudgedMetrics: [Check]
  /// In the order of the run.
  package let changes: [SampleChange]
  package let datasetChanges: [DatasetChange]
  /// The samples whose label changed along with the answer, and which the baseline's label therefore judges.
  package let judgedByOldLabel: [String]
  package let setupDifferences: [SetupDifference]
  /// The run's settings that the gate did not follow, each with the value that holds instead as `before`.
  package let overruledSettings: [SetupDifference]
  package let catalogChanges: [CatalogChange]
  /// Present when one run is the harness's and the other was read elsewhere.
  package let agreement: Agreement?
  /// Whether both runs read the same photos with the same reader, which clears reading of any change.
  package let isReadingUnchanged: Bool

  /// Judges by `policy`, or else by the one that the two runs give. Throws when it limits an unknown metric.
  package init(run: Run, baseline: Run, policy: GatePolicy? = nil) throws {
    let policy = policy ?? GatePolicy(run: run.manifest, baseline: baseline.manifest)
    let pairing = Pairing(run: run, baseline: baseline)
    let terms = JudgingTerms(Run(manifest: baseline.manifest, records: pairing.old), config: policy.config)
    let before = Cohort(judging: pairing.old, terms: terms)
    let after = before.rejudged(on: terms) { pairing.new[$0] }
    self.run = run.manifest
    self.baseline = baseline.manifest
    self.policy = policy
    self.before = before
    self.after = after

    let wereReadElsewhere = run.manifest.wasReadElsewhere && baseline.manifest.wasReadElsewhere
    let paired = policy.pairedChecks(
      from: before, to: after, of: pairing.new,
      isSameSource: wereReadElsewhere && run.manifest.source == baseline.manifest.source)
    var checks = paired.checks
    let whole = pairing.added.isEmpty ? after : Cohort(judging: pairing.new + pairing.added, terms: terms)
    checks += try policy.settings.limitChecks(of: whole)
    for index in checks.indices where policy.settings.strict && checks[index].status == .warned {
      checks[index].status = .failed
    }
    self.checks = checks
    let judged = Set(checks.filter { $0.qualifier == nil }.map(\.metric))
    unjudgedMetrics = Metric.reported.filter { !judged.contains($0) }.parallelMap { metric -> Check? in
      var check = Check(metric, measured: after.plainEstimate(of: metric), status: .skipped)
      check.baseline = before.value(of: metric)
      return check.baseline == nil && check.measured.value == nil ? nil : check
    }.compactMap(\.self)

    changes = SampleChange.all(in: pairing, by: paired.scores, of: after)
    datasetChanges = pairing.changes
    judgedByOldLabel = pairing.judgedByOldLabel
    setupDifferences = try SetupDifference.all(from: baseline, to: run)
    overruledSettings = try policy.overruledSettings(of: run.manifest, baseline: baseline.manifest)
    catalogChanges = CatalogChange.all(from: baseline, to: run)
    isReadingUnchanged =
      run.manifest.hasReader(of: baseline.manifest)
      && zip(pairing.old, pairing.new).allSatisfy {
        $0.photoDigest != nil && $0.photoDigest == $1.photoDigest
      }

    let phoneIsBaseline = baseline.manifest.wasReadElsewhere
    let hasOnePhone = run.manifest.wasReadElsewhere != phoneIsBaseline
    agreement = hasOnePhone ? Agreement(pairing, in: after, phoneIsBaseline: phoneIsBaseline) : nil
  }

  package var obstacle: Obstacle? {
    guard !after.isEmpty else { return .noSharedSamples }
    guard run.currency == baseline.currency else { return .otherCurrency }
    let judged = checks.filter { ($0.comparison?.samples ?? 0) > 0 }
    guard judged.contains(where: { $0.metric.gate?.subject != .operation }) else { return .nothingToJudge }
    let lacksSamples = datasetChanges.contains { $0.kind == .removed }
    guard policy.settings.allowRemoved || !lacksSamples else { return .removedSamples }
    let isMostlyNew = run.sampleCount > Self.greatestGrowth * after.count
    return isMostlyNew && after.groupCount < Self.fewestSharedGarments ? .tooFewShared : nil
  }

  package var verdict: GateVerdict {
    guard obstacle == nil else { return .notComparable }
    if checks.contains(where: { $0.status == .failed }) { return .failed }
    return checks.contains { $0.status == .warned } ? .warned : .passed
  }

  /// The checks that pass the test, without the slices that only repeat what the whole run shows.
  package func checks(where isWanted: (Check) -> Bool) -> [Check] {
    let whole = checks.filter { $0.slice == nil && (isWanted($0) || $0.status == .failed) }
    let shownByWhole = Set(whole.map(\.metric))
    return checks.filter { isWanted($0) && ($0.slice == nil || !shownByWhole.contains($0.metric)) }
  }

  package var commonCause: CommonCause? { CommonCause(checks: checks, changes: changes) }

  /// The samples that changed in the dataset in one way, each once.
  package func ids(_ kind: DatasetChange.Kind) -> [String] {
    var seen = Set<String>()
    return datasetChanges.filter { $0.kind == kind && seen.insert($0.id).inserted }.map(\.id)
  }
}

extension RunManifest {
  fileprivate func hasReader(of other: RunManifest) -> Bool {
    engine != nil && engine == other.engine && components == other.components
  }
}
