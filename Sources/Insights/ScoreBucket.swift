import Judging
import Scoring

/// The samples of one score and eligibility, from which the bands of any thresholds can be added up.
package struct ScoreBucket: Encodable, Sendable {
  package let score: Int
  package let isEligibleForHigh: Bool
  package private(set) var samples = 0
  package private(set) var judged = 0
  package private(set) var correct = 0
  /// The independent trials that the judged samples are worth.
  package private(set) var evidence = 0.0

  /// In rising order of score.
  package static func all(of cohort: Cohort) -> [ScoreBucket] {
    let judgedGroups = cohort.compactMap { $0.isCorrect == nil ? nil : ($0.group, 1) }
    let judgedPhotos = Dictionary(judgedGroups, uniquingKeysWith: +)

    var buckets: [Int: ScoreBucket] = [:]
    for sample in cohort {
      guard let score = sample.score else { continue }
      let isEligible = sample.isEligibleForHigh
      let key = 2 * score + (isEligible ? 1 : 0)
      var bucket = buckets[key] ?? ScoreBucket(score: score, isEligibleForHigh: isEligible)
      bucket.samples += 1
      if let isCorrect = sample.isCorrect {
        bucket.judged += 1
        if isCorrect { bucket.correct += 1 }
        // A garment's photos share one trial, so a band is never credited with more than its garments.
        bucket.evidence += 1 / Double(judgedPhotos[sample.group] ?? 1)
      }
      buckets[key] = bucket
    }
    return buckets.sorted { $0.key < $1.key }.map(\.value)
  }
}
