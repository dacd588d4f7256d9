import Gate
import RunRecord
import Scoring

extension BaselineChanges {
  /// How many of the samples that broke are listed, and as many of the fixed.
  static let listedSamples = 40

  package init(_ comparison: Comparison, shown: [SampleDetail]) {
    self.init(verdict: comparison.verdict, baseline: comparison.baseline)
    let findings = Findings(comparison)
    headline = findings.headline
    reasons = findings.reasons
    sharedSamples = comparison.after.count
    let metrics = (comparison.checks + comparison.unjudgedMetrics).filter { $0.qualifier == nil }
    movements = metrics.map { Movement(metric: $0.name, before: $0.baseline, after: $0.measured.value) }
    let broken = comparison.changes.filter { !$0.broke.isEmpty }
    let fixed = comparison.changes.filter(\.broke.isEmpty)
    brokenCount = broken.count
    fixedCount = fixed.count
    let shownIDs = Set(shown.map(\.id))
    samples = [broken, fixed].flatMap { changes in
      let others = changes.filter { !shownIDs.contains($0.after.id) }
      let pictured = changes.filter { shownIDs.contains($0.after.id) }
      return (pictured + others.prefix(max(0, Self.listedSamples - pictured.count))).map {
        Sample(before: $0.before, isBroken: !$0.broke.isEmpty, isFixed: !$0.fixed.isEmpty)
      }
    }
  }

  func change(in metric: Metric) -> Cell? {
    let movement = movements.first { $0.metric == metric.name }
    return .change(in: metric, from: movement?.before, to: movement?.after)
  }
}
