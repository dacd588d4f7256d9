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
    let places = cohort.values { $0.place }
    return places.indices.sorted { places[$0] < places[$1] }.compactMap { position in
      let broke = moved.filter { $0.isFixed(at: position) == false }.map(\.metric)
      let fixed = moved.filter { $0.isFixed(at: position) == true }.map(\.metric)
      guard !broke.isEmpty || !fixed.isEmpty else { return nil }
      let place = places[position]
      return SampleChange(before: pairing.old[place], after: pairing.new[place], broke: broke, fixed: fixed)
    }
  }
}
