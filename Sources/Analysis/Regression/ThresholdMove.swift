import Judging
import Statistics
import TagPipeline

/// The band thresholds of the baseline and of the run.
struct ThresholdMove: Sendable {
  /// How sure it must be that some of the demoted samples deserved their band.
  private static let confidence = 0.99
  /// The upper parts of the demoted samples that are tested.
  private static let upperParts = [0.125, 0.25, 0.5, 0.75]

  let old: BandThresholds
  let new: BandThresholds

  init(from old: BandThresholds, to new: BandThresholds) {
    self.old = old
    self.new = new
  }

  /// Whether the thresholds, and nothing about the sample, changed its band.
  func explains(_ before: JudgedSample, becoming after: JudgedSample) -> Bool {
    guard old != new, before.band != after.band else { return false }
    return before.score == after.score && before.isCorrect == after.isCorrect
      && old.band(of: before) == before.band && new.band(of: before) == after.band
  }

  /// Whether the samples that the thresholds put below `band` had no right to it: together they break one of its
  /// `promises`, and the best-scored of them do not clearly keep them all.
  static func isDemotionDeserved(from band: Band, among pairs: SamplePairs, promises: [BandPromise]) -> Bool {
    let demoted = pairs.filter { $0.isRebanded && $0.falls(below: band) }.after
    let measured = promises.filter { $0.kept(among: demoted).count > 0 }
    guard measured.contains(where: { $0.isMissed(by: demoted) }) else { return false }

    let scores = demoted.compactMap { $0.score }.sorted(by: >)
    let doBestKeepPromises = upperParts.contains { part in
      let least = scores[Int(part * Double(scores.count))]
      let best = demoted.filter { $0.reaches(least) }
      return measured.allSatisfy { $0.test(confidence: confidence).proves($0.kept(among: best)) }
    }
    return !doBestKeepPromises
  }
}
