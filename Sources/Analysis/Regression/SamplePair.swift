import RunRecord
import TagPipeline

/// One sample in the baseline and in the run, both judged by the run's labels.
package final class SamplePair: Sendable {
  package let before: JudgedSample
  package let after: JudgedSample
  /// Whether each run meets each of `Criterion.allCases`, in that order.
  let outcomes: [(before: Bool?, after: Bool?)]

  init(before: SampleRecord, after: SampleRecord, outcome: Outcome) {
    let judged = [before, after].map { JudgedSample($0, outcome: outcome) }
    let answeredByBoth = after.labels.keys.filter { before.isRight($0) != nil && after.isRight($0) != nil }
    (self.before, self.after) = (judged[0], judged[1])
    outcomes = Criterion.allCases.map {
      ($0.isMet(by: judged[0], fields: answeredByBoth), $0.isMet(by: judged[1], fields: answeredByBoth))
    }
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
    for (criterion, outcomes) in zip(Criterion.allCases, pair.outcomes) {
      switch outcomes {
      case (true, false): broke.append(criterion)
      case (false, true): fixed.append(criterion)
      default: continue
      }
    }
    guard !broke.isEmpty || !fixed.isEmpty else { return nil }
    (before, after) = (pair.before.record, pair.after.record)
  }
}
