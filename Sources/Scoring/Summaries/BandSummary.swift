import Judging
import Statistics
import TagPipeline

/// The samples of one confidence band.
package struct BandSummary: Sendable {
  package let band: Band
  package let cohort: Cohort
  /// Its part of the samples that have a band.
  package let share: Share
  /// Its samples that score high but are not eligible for the high band.
  package let demoted: Int

  init(_ band: Band, of all: Cohort, thresholds: BandThresholds) {
    self.band = band
    cohort = all.filter { $0.band == band }
    share = all.share(in: band)
    demoted = band == .medium ? cohort.count { !$0.isEligibleForHigh && $0.reaches(thresholds.high) } : 0
  }
}

extension JudgedSample {
  /// Whether the score is `threshold` or more; no score counts as 0.
  package func reaches(_ threshold: Int) -> Bool { (score ?? 0) >= threshold }
}
