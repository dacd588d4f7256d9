import Judging
import RunRecord
import Statistics
import TagPipeline

/// A run against its baseline, on the samples that they share and by the same labels and terms.
package struct Comparison: Sendable {
  package typealias Verdict = GateVerdict

  /// Why there can be no verdict.
  package enum Obstacle: Sendable {
    case noSharedSamples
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
  package let terms: GateTerms
  /// The baseline's answers on the shared samples.
  package let before: Cohort
  package let after: Cohort
  /// One for each criterion, then one for each slice that is large enough.
  package let checks: [Check]
  package let amountChecks: [AmountCheck]
  package let bandChecks: [BandCheck]
  package let limits: [LimitCheck]
  /// In the order of the run.
  package let changes: [SampleChange]
  package let commonCause: CommonCause?
  package let datasetChanges: [DatasetChange]
  package let setupDifferences: [SetupDifference]
  /// The run's settings that would have made the gate kinder, each with the value that holds instead as `before`.
  package let loosenedSettings: [SetupDifference]
  package let catalogChanges: [CatalogChange]
  /// The samples whose brand is right by the run's own aliases alone, which the gate counts as wrong.
  package let rightByNewAlias: [String]
  /// The samples with a changed answer that the old label calls broken, and the new label does not.
  package let savedByNewLabel: [String]
  /// Every metric that is defined on the shared samples in either run.
  package let metrics: [MetricChange]
  /// Present when one run is the harness's and the other was read elsewhere.
  package let agreement: Agreement?
  /// Whether both runs read the same photos with the same reader, which clears reading of any change.
  package let isReadingUnchanged: Bool
  private let statuses: [Ruling.Status]

  /// Judges by `terms`, or else by the stricter of the two runs'. Throws when they limit a metric that does not exist.
  package init(run: Run, baseline: Run, terms: GateTerms? = nil) throws {
    let terms = terms ?? GateTerms(run: run.manifest, baseline: baseline.manifest)
    let pairing = Pairing(run: run, baseline: baseline, terms: terms)
    let pairs = pairing.pairs
    self.run = run.manifest
    self.baseline = baseline.manifest
    self.terms = terms
    before = pairs.before
    after = pairs.after

    let rules = GateRules(
      terms: terms, baselinePricing: baseline.manifest.config.pipeline.estimate,
      areBothPredictions: run.manifest.source == .predictions && baseline.manifest.source == .predictions)
    let paired = rules.checks(over: pairs, slices: pairing.slices)
    checks = paired.shares
    amountChecks = paired.amounts
    bandChecks = paired.bands
    let whole = pairing.added.isEmpty ? pairs.after : Cohort(pairs.after + pairing.added, of: run.records)
    limits = try LimitCheck.all(of: whole, settings: terms.gate)
    statuses = paired.statuses + limits.map(\.status)

    changes = SampleChange.all(in: pairing)
    commonCause = CommonCause(checks: checks, changes: changes)
    metrics = Metric.allCases.compactMap { MetricChange($0, from: pairs.before, to: pairs.after) }

    datasetChanges = pairing.review.changes
    rightByNewAlias = pairing.review.rightByNewAlias
    savedByNewLabel = pairing.review.savedByNewLabel
    setupDifferences = try SetupDifference.all(from: baseline.manifest, to: run.manifest)
    loosenedSettings = try GateTerms.loosened(in: run.manifest, from: baseline.manifest)
    catalogChanges = CatalogChange.all(from: baseline, to: run)
    isReadingUnchanged = run.manifest.hasReader(of: baseline.manifest) && pairing.matching.arePhotosUnchanged

    let phoneIsBaseline = baseline.manifest.wasReadElsewhere
    let hasOnePhone = run.manifest.wasReadElsewhere != phoneIsBaseline
    agreement = hasOnePhone ? Agreement(pairing, phoneIsBaseline: phoneIsBaseline) : nil
  }

  package var obstacle: Obstacle? {
    guard !after.isEmpty else { return .noSharedSamples }
    guard checks.contains(where: { $0.isMeasured && $0.criterion.needsLabel }) else { return .nothingToJudge }
    let lacksSamples = datasetChanges.contains { $0.kind == .removed }
    guard terms.gate.allowRemoved || !lacksSamples else { return .removedSamples }
    let isMostlyNew = run.sampleCount > Self.greatestGrowth * after.count
    return isMostlyNew && after.groupCount < Self.fewestSharedGarments ? .tooFewShared : nil
  }

  package var verdict: Verdict {
    guard obstacle == nil else { return .notComparable }
    if statuses.contains(.failed) { return .failed }
    return statuses.contains(.warned) ? .warned : .passed
  }

  /// Each band's part of the shared samples, from high down.
  package var bandShares: [(band: Band, before: Share, after: Share)] {
    Band.allCases.map { ($0, before.share(in: $0), after.share(in: $0)) }
  }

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
