import Scoring
import Statistics
import TagPipeline

/// One photo of each garment, split into a side to fit on and a side to test on.
package struct CalibrationSplit: Sendable {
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
    guard isFromDataset, !test.isEmpty else { return 2 * count }
    return garmentsToLabel(for: count, like: test.count)
  }

  /// The further garments to label for `count` more of a kind, of which these hold `found`.
  func garmentsToLabel(for count: Int, like found: Int) -> Int {
    let labelled = fit.count + test.count
    return (count * labelled + found - 1) / found
  }

  /// The test garments that are right, among those that `thresholds` would put in a band.
  package func right(in band: Band, under thresholds: BandThresholds) -> Share {
    test.samples(in: band, under: thresholds).correct
  }
}
