import Judging
import RunRecord

/// A sample that meets a criterion in one run and misses it in the other.
package struct SampleChange: Sendable {
  /// The baseline's answers, with the run's labels.
  package let before: SampleRecord
  package let after: SampleRecord
  package let broke: [Criterion]
  package let fixed: [Criterion]

  /// In the order of the run.
  static func all(in pairing: Pairing) -> [SampleChange] {
    var changes: [(place: Int, change: SampleChange)] = []
    for pair in pairing.pairs {
      if let change = SampleChange(pair, in: pairing) { changes.append((pair.after.place, change)) }
    }
    return changes.sorted { $0.place < $1.place }.map(\.change)
  }

  private init?(_ pair: SamplePair, in pairing: Pairing) {
    var broke: [Criterion] = []
    var fixed: [Criterion] = []
    for criterion in Criterion.allCases {
      switch criterion.outcomes(of: pair) {
      case (true, false): broke.append(criterion)
      case (false, true): fixed.append(criterion)
      default: continue
      }
    }
    guard !broke.isEmpty || !fixed.isEmpty, let records = pairing.records(of: pair) else { return nil }
    before = records.before
    after = records.after
    self.broke = broke
    self.fixed = fixed
  }
}
