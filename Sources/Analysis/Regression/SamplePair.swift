import Judging
import TagPipeline

/// One sample in the baseline and in the run, both judged by the same labels and terms.
struct SamplePair {
  let before: JudgedSample
  let after: JudgedSample
  let move: ThresholdMove

  /// Whether it changed band only because the thresholds moved.
  var isRebanded: Bool { move.explains(before, becoming: after) }

  /// Whether the run has it in `band`, and the baseline had it below.
  func rises(into band: Band) -> Bool {
    guard after.band == band, let was = before.band else { return false }
    return band.isAbove(was)
  }

  /// Whether the baseline had it in `band` or above, and the run has it below.
  func falls(below band: Band) -> Bool {
    guard let was = before.band, let now = after.band else { return false }
    return !band.isAbove(was) && band.isAbove(now)
  }
}

/// Two cohorts that hold the same samples in the same order.
final class SamplePairs: RandomAccessCollection {
  let before: Cohort
  let after: Cohort
  let move: ThresholdMove
  /// The positions of each garment's pairs.
  let garments: [Range<Int>]

  init(before: Cohort, after: Cohort, move: ThresholdMove) {
    self.before = before
    self.after = after
    self.move = move
    garments = after.garments
  }

  var startIndex: Int { after.startIndex }

  var endIndex: Int { after.endIndex }

  subscript(position: Int) -> SamplePair {
    SamplePair(before: before[position], after: after[position], move: move)
  }

  func filter(_ isIncluded: (SamplePair) -> Bool) -> SamplePairs {
    subset(at: indices.filter { isIncluded(self[$0]) })
  }

  /// The pairs at `positions`, which must rise.
  func subset(at positions: [Int]) -> SamplePairs {
    SamplePairs(before: before.subset(at: positions), after: after.subset(at: positions), move: move)
  }
}
