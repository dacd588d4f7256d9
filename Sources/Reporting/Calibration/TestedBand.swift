import Analysis
import Judging
import Statistics
import TagPipeline

/// The test garments of one band, under the old or the proposed thresholds.
struct TestedBand {
  var band: Band
  var isOld: Bool
  var threshold: Int
  var cohort: Cohort

  var name: String { isOld ? "old" : "new" }

  /// The losses on the prices that the band would show.
  var losses: Share { cohort.share { band.showsPrice ? $0.wouldLoseMoney : nil } }
}

extension ThresholdAdvice {
  /// Old beside new, from high down.
  var testedBands: [TestedBand] {
    Band.allCases.flatMap { band in
      [(true, old), (false, proposed)].map { isOld, thresholds in
        TestedBand(
          band: band, isOld: isOld, threshold: thresholds[band],
          cohort: split.test.samples(in: band, under: thresholds))
      }
    }
  }
}
