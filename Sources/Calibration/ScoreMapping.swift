import Judging
import Scoring
import Statistics

/// The probability that a score really stands for, and what using it gains on the test garments.
package struct ScoreMapping: Sendable {
  package let score: JudgedScore
  package let fit: IsotonicFit
  package let fitCount: Int
  package let test: ScoreTally

  /// `nil` when there is nothing to fit on.
  init?(_ score: JudgedScore, samples: Cohort, splitter: GarmentSplitter) {
    let split = splitter.split(samples) { score.trial($0) != nil }
    guard let fit = IsotonicFit(split.fit.tally(of: score)) else { return nil }
    self.score = score
    self.fit = fit
    fitCount = split.fit.count
    test = split.test.tally(of: score)
  }

  package var calibrationError: (before: Double?, after: Double?) {
    (test.expectedCalibrationError, test.expectedCalibrationError(mappedBy: fit.probability))
  }

  package var brierScore: (before: Double?, after: Double?) {
    (test.brierScore, test.brierScore(mappedBy: fit.probability))
  }
}
