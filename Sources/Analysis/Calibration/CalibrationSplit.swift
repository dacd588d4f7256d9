import Basics
import Judging
import RunRecord

/// One photo of each garment, dealt into a side to fit on and a side to prove on.
package struct CalibrationSplit: Sendable {
  package static let fitName = "calibration"
  package static let testName = "test"
  private static let halves = [fitName, testName]

  package let fit: Cohort
  package let test: Cohort
  /// Whether the sides are the dataset's own splits, rather than a stable half each.
  package let isFromDataset: Bool
  /// The usable samples that were left out as further photos of a garment.
  package let furtherPhotos: Int
  /// The garments that were left out for being in neither split.
  package let inOtherSplits: Int

  /// The further garments to label, split as these are, for `count` more on the test side.
  package func garmentsToLabel(toTest count: Int) -> Int {
    guard isFromDataset, !test.isEmpty else { return count * Self.halves.count }
    return garmentsToLabel(for: count, like: test.count)
  }

  /// The further garments to label for `count` more of a kind, of which these hold `found`.
  func garmentsToLabel(for count: Int, like found: Int) -> Int {
    let labelled = fit.count + test.count
    return (count * labelled + found - 1) / found
  }

  /// Whether a proof can rest on a sample, in a dataset that has a calibration split of its own or has none.
  package static func isTested(id: String, group: String?, split: String?, hasOwnSplits: Bool) -> Bool {
    split == testName || (!hasOwnSplits && half(ofSample: id, inGroup: group) == testName)
  }

  /// A garment keeps its half as the dataset grows, so that none is ever fitted on and later proved on.
  package static func half(ofSample id: String, inGroup group: String?) -> String {
    let lot = Digest.number(of: SampleRecord.groupKey(id: id, group: group), for: "calibration half")
    return halves[Int(lot % UInt64(halves.count))]
  }
}
