import Judging
import RunRecord
import Scoring

/// A sample that got notably worse or better on some of the gate's scores.
package struct SampleChange: Sendable {
  /// Both have the labels that the gate judged by.
  package let before: SampleRecord
  package let after: SampleRecord
  package let broke: [Metric]
  package let fixed: [Metric]

  /// In the order of the run. `scores` hold the samples of `cohort`.
  static func all(in pairing: Pairing, by scores: [PairedValues], of cohort: Cohort) -> [SampleChange] {
    let moved = scores.filter { !$0.isUnchanged }
    let recordIndices = cohort.values { $0.recordIndex }
    return recordIndices.indices.sorted { recordIndices[$0] < recordIndices[$1] }.compactMap { index in
      let broke = moved.filter { $0.isFixed(at: index) == false }.map(\.metric)
      let fixed = moved.filter { $0.isFixed(at: index) == true }.map(\.metric)
      guard !broke.isEmpty || !fixed.isEmpty else { return nil }
      let recordIndex = recordIndices[index]
      return SampleChange(
        before: pairing.old[recordIndex], after: pairing.new[recordIndex], broke: broke, fixed: fixed)
    }
  }
}
