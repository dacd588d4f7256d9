import Calibration
import Scoring
import TagPipeline

/// The test garments of one band, under the old or the proposed thresholds.
struct TestedBand {
  var band: Band
  var isOld: Bool
  var threshold: Int
  var cohort: Cohort

  var name: String { isOld ? "old" : "new" }
}

extension ThresholdAdvice {
  /// What is recommended, or else what was confirmed but is not worth a change.
  var new: BandThresholds { isChangeRecommended ? recommended : proposed }

  /// Old beside new, from high down.
  var testedBands: [TestedBand] {
    Band.allCases.flatMap { band in
      [(true, old), (false, new)].map { isOld, thresholds in
        TestedBand(
          band: band, isOld: isOld, threshold: thresholds[band],
          cohort: split.test.samples(in: band, under: thresholds))
      }
    }
  }
}
