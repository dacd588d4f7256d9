import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// One band's threshold: where the fit puts it, and whether the test garments confirm that.
package struct BandTest: Sendable {
  package enum Finding: Hashable, Sendable {
    case confirmed
    /// The band is above its target so far. It needs this many more test garments; `nil` for too many to plan.
    case needsMore(Int?)
    /// The band is not above its target; `surely` when that is more than chance.
    case fallsShort(surely: Bool)
  }

  /// Errors score 0, and must stay insufficient.
  private static let lowestThreshold = 1

  package let band: Band
  package let test: TargetTest
  /// Where the isotonic fit reaches the band's target; `nil` when it never does.
  package let cut: Int?
  /// The garments that the fit was made on.
  package let fitCount: Int
  /// The one threshold that was tested: the cut, or without one the old threshold.
  package let tried: Int
  /// The test garments that are right, in the band that it gives.
  package let right: Share
  package let finding: Finding
  /// The threshold that was tried if it is confirmed, and otherwise the old one.
  package let threshold: Int

  /// `thresholds` are settled for the bands above this one, and the old ones from here down.
  init(_ band: Band, by test: TargetTest, thresholds: BandThresholds, split: CalibrationSplit) {
    let candidates = split.fit.samples(in: band, under: thresholds.setting(band, to: 0))
    let fitted = IsotonicFit(candidates.tally(of: .score))?.lowestScore(reaching: test.target)
    let cut = fitted.map { thresholds.setting(band, to: max(Self.lowestThreshold, $0))[band] }
    let tried = cut ?? thresholds[band]
    let right = split.right(in: band, under: thresholds.setting(band, to: tried))

    self.band = band
    self.test = test
    self.cut = cut
    self.tried = tried
    self.right = right
    fitCount = candidates.count
    let share = right.value ?? 1
    if test.confirms(right) {
      finding = .confirmed
    } else if share > test.target {
      finding = .needsMore(test.trialsNeeded(at: share).map { max(1, $0 - right.count) })
    } else {
      finding = .fallsShort(surely: test.refutes(right))
    }
    threshold = finding == .confirmed ? tried : thresholds[band]
  }

  /// The share that is right at least, with the test's confidence.
  package var lowerBound: Double? {
    right.count > 0 ? right.exactBounds(confidence: test.confidence).lowerBound : nil
  }
}
