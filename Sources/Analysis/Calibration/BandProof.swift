import Judging
import RunRecord
import Statistics
import TagPipeline

/// One band's threshold: where the fit puts it, and whether the test garments bear that out.
package struct BandProof: Sendable {
  /// Errors score 0, and must stay insufficient.
  private static let lowestThreshold = 1

  package let band: Band
  /// Where the isotonic fits reach the band's targets; `nil` when one never does.
  package let cut: Int?
  /// The garments that the fit was made on.
  package let fitCount: Int
  /// The one threshold that was tested: the cut, or without one the old threshold.
  package let tried: Int
  package let accuracy: PromiseTrial
  /// `nil` for a band without a loss limit, or a run without sales and prices to judge it by.
  package let money: PromiseTrial?
  /// The threshold that was tried if it is proved, and otherwise the old one.
  package let threshold: Int

  /// `thresholds` are settled for the bands above this one, and the old ones from here down.
  init?(
    _ band: Band, thresholds: BandThresholds, split: CalibrationSplit, settings: CalibrationSettings,
    judgesMoney: Bool
  ) {
    let promises = BandPromise.all(of: band, in: settings).filter { judgesMoney || $0.subject != .money }
    let candidates = split.fit.samples(in: band, under: thresholds.setting(band, to: 0))
    let fitted = Self.lowestScore(keeping: promises, among: candidates)
    let cut = fitted.map { thresholds.setting(band, to: max(Self.lowestThreshold, $0))[band] }

    let tried = cut ?? thresholds[band]
    let tested = split.test.samples(in: band, under: thresholds.setting(band, to: tried))
    let trials = promises.map { PromiseTrial($0, on: tested, confidence: settings.confidence) }
    guard let accuracy = trials.first else { return nil }

    self.band = band
    self.cut = cut
    self.tried = tried
    self.accuracy = accuracy
    fitCount = candidates.count
    money = trials.dropFirst().first
    threshold = trials.allSatisfy { $0.finding == .proved } ? tried : thresholds[band]
  }

  package var trials: [PromiseTrial] { [accuracy] + (money.map { [$0] } ?? []) }

  /// The trial that is furthest from a proof. A band needs both, so its error rate needs no correction.
  package var weakest: PromiseTrial {
    guard let money else { return accuracy }
    return money.finding.shortfall > accuracy.finding.shortfall ? money : accuracy
  }

  package var finding: PromiseTrial.Finding { weakest.finding }

  private static func lowestScore(keeping promises: [BandPromise], among garments: Cohort) -> Int? {
    var lowest: Int?
    for promise in promises {
      let tally = garments.tally { sample in
        guard let score = sample.score, let isKept = promise.isKept(by: sample) else { return nil }
        return (score, isKept)
      }
      guard let fit = IsotonicFit(tally) else { continue }
      guard let score = fit.lowestScore(reaching: promise.target) else { return nil }
      lowest = max(lowest ?? score, score)
    }
    return lowest
  }
}
