import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// Two nights compared on the samples that both hold with the same labels.
package struct SharedSampleChange: Sendable {
  /// The level of each side of a two-sided test at 5%.
  private static let oneSidedLevel = 0.025

  private static let metrics =
    TagField.allCases.map(Metric.accuracy) + [.errorRate, .rescanPromptRate, .rangeCoverage]

  package let sharedSamples: Int
  /// The latest night's samples that are new or relabelled.
  package let otherSamples: Int
  /// For each metric that some shared sample is judged by on both nights. One fails if it got significantly worse.
  package let checks: [Check]

  /// Both nights are judged on the earlier one's terms, so that merging two brands shows as a loss.
  package init(from before: Run, to after: Run) {
    let keys = ComparisonKeys(baseline: before, allowingRenamesIn: after.aliases)
    let earlierIndices = before.records.indicesByID
    var oldRecords: [SampleRecord] = []
    var newRecords: [SampleRecord] = []
    for new in after.records {
      guard var old = earlierIndices[new.id].map({ before.records[$0] }), old.hasLabels(of: new) else {
        continue
      }
      old.group = new.group
      oldRecords.append(keys.rekeyed(old))
      newRecords.append(keys.rekeyed(new))
    }
    let terms = JudgingTerms(Run(manifest: before.manifest, records: oldRecords))
    let old = Cohort(judging: oldRecords, terms: terms)
    let new = Cohort(judging: newRecords, terms: terms)

    sharedSamples = new.count
    otherSamples = after.records.count - new.count
    let comparisons = Self.metrics.map { PairedComparison($0, before: old, after: new) }
    checks = comparisons.filter { $0.samples > 0 }.map { comparison in
      var check = Check(comparison)
      if comparison.test.pValueOfFall <= Self.oneSidedLevel { check.status = .failed }
      check.isImproved = comparison.test.pValueOfRise <= Self.oneSidedLevel
      return check
    }
  }
}
