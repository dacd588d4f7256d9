import RunRecord
import TagPipeline

/// One sample in the baseline and in the run, both judged by the run's labels.
package final class SamplePair: Sendable {
  package let before: JudgedSample
  package let after: JudgedSample
  /// The labelled fields that both runs have a column for.
  private let fields: [TagField]

  init(before: SampleRecord, after: SampleRecord, outcome: Outcome) {
    self.before = JudgedSample(before, outcome: outcome)
    self.after = JudgedSample(after, outcome: outcome)
    fields = after.labels.keys.filter { before.isRight($0) != nil && after.isRight($0) != nil }
  }

  func outcomes(of criterion: Criterion) -> (before: Bool?, after: Bool?) {
    (criterion.isMet(by: before, fields: fields), criterion.isMet(by: after, fields: fields))
  }
}

/// A sample that meets a criterion in one run and misses it in the other.
package struct SampleChange: Sendable {
  /// The baseline's answers, with the run's labels.
  package var before: SampleRecord
  package var after: SampleRecord
  package var broke: [Criterion]
  package var fixed: [Criterion]

  init?(_ pair: SamplePair) {
    (broke, fixed) = ([], [])
    for criterion in Criterion.allCases {
      switch pair.outcomes(of: criterion) {
      case (true, false): broke.append(criterion)
      case (false, true): fixed.append(criterion)
      default: continue
      }
    }
    guard !broke.isEmpty || !fixed.isEmpty else { return nil }
    (before, after) = (pair.before.record, pair.after.record)
  }
}
