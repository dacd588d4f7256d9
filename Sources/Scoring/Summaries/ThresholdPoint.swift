import Judging
import Statistics

/// What accepting every score from a threshold up would give.
package struct ThresholdPoint: Sendable {
  package var threshold: Int
  /// The part of the scored samples that reach it.
  package var coverage: Share
  package var correct: Share
  /// The part of the scored samples that reach it and are eligible for the high band.
  package var eligibleCoverage: Share
  package var eligibleCorrect: Share

  static func all(of cohort: Cohort) -> [ThresholdPoint] {
    let eligibility = cohort.tally { sample in sample.score.map { ($0, sample.isEligibleForHigh) } }
    let correct = correctFromEachScore(in: cohort)
    let eligibleCorrect = cohort.tally(of: .eligibleScore)
    let scored = eligibility.count

    return ScoreTally.scale.map { threshold in
      let scores = threshold...ScoreTally.scale.upperBound
      let reaching = eligibility[scores]
      return ThresholdPoint(
        threshold: threshold, coverage: Share(hits: reaching.count, of: scored), correct: correct[threshold],
        eligibleCoverage: Share(hits: reaching.hits, of: scored), eligibleCorrect: eligibleCorrect[scores])
    }
  }

  private static func correctFromEachScore(in cohort: Cohort) -> [Share] {
    var shares = ScoreTally.scale.map { _ in GroupedShare() }
    cohort.forEachSample { sample in
      guard let score = sample.score, ScoreTally.scale.contains(score) else { return }
      let trial = Share(sample.isCorrect)
      for threshold in 0...score { shares[threshold].add(trial, to: sample.group) }
    }
    return shares.map(\.share)
  }
}
