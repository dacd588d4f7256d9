import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// Two nights compared on the samples that both hold with the same labels.
package struct SharedSampleChange: Sendable {
  /// The level of each side of a two-sided test at 5%.
  private static let oneSidedLevel = 0.025

  /// The metrics that a night's samples.csv can tell.
  private static let metrics =
    TagField.allCases.map(Metric.accuracy) + [.errorRate, .rescanPromptRate, .rangeCoverage]

  package let sharedSamples: Int
  /// The latest night's samples that are new or relabelled.
  package let otherSamples: Int
  /// For each metric that some shared sample is judged by on both nights. One fails if it got significantly worse.
  package let checks: [Check]

  /// Both nights are judged on the terms of `manifest`, which is the earlier one's.
  package init(from before: [SampleRecord], to after: [SampleRecord], manifest: RunManifest) {
    let earlierPlaces = before.indicesByID
    var oldRecords: [SampleRecord] = []
    var newRecords: [SampleRecord] = []
    for new in after {
      guard let place = earlierPlaces[new.id], before[place].hasLabels(of: new) else { continue }
      var old = before[place]
      old.group = new.group
      oldRecords.append(old)
      newRecords.append(new.withoutNewAliases(since: old))
    }
    let terms = JudgingTerms(Run(manifest: manifest, records: oldRecords))
    let old = Cohort(judging: oldRecords, terms: terms)
    let new = Cohort(judging: newRecords, terms: terms)

    sharedSamples = new.count
    otherSamples = after.count - new.count
    let comparisons = Self.metrics.map { PairedComparison($0, before: old, after: new) }
    checks = comparisons.filter { $0.samples > 0 }.map { comparison in
      var check = Check(comparison)
      if comparison.test.pValueOfFall <= Self.oneSidedLevel { check.status = .failed }
      check.isImproved = comparison.test.pValueOfRise <= Self.oneSidedLevel
      return check
    }
  }
}

extension SampleRecord {
  /// The record with its brand judged wrong if it names neither the label nor the brand that was right before.
  ///
  /// The table holds no aliases, and a night whose aliases merge two brands would call both right.
  fileprivate func withoutNewAliases(since old: SampleRecord) -> SampleRecord {
    guard old.isRight(.brand) == true, let was = old.answers[.brand], let now = answers[.brand],
      was.text != now.text
    else { return self }
    let names = [was.text] + (labels[.brand]?.values ?? [])
    var record = self
    if !names.map(\.spelling).contains(now.text.spelling) {
      record.answers[.brand] = FieldAnswer(text: now.text, key: "")
    }
    return record
  }
}
