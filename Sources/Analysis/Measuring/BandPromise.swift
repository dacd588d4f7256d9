import Judging
import RunRecord
import Statistics
import TagPipeline

/// One thing that a band promises: that a share of its samples are right, or lose the shopper no money.
package struct BandPromise: Sendable {
  package enum Subject: Sendable {
    case accuracy
    case money
  }

  package let band: Band
  package let subject: Subject
  /// The least share of the samples that must keep the promise.
  package let target: Double

  /// The band's accuracy target, then its loss limit if it has one. The insufficient band promises nothing.
  package static func all(of band: Band, in settings: CalibrationSettings) -> [BandPromise] {
    func accuracy(_ target: Double) -> BandPromise {
      BandPromise(band: band, subject: .accuracy, target: target)
    }
    func money(_ limit: Double) -> BandPromise { BandPromise(band: band, subject: .money, target: 1 - limit) }
    return switch band {
    case .high: [accuracy(settings.targets.high), money(settings.lossLimits.high)]
    case .medium: [accuracy(settings.targets.medium), money(settings.lossLimits.medium)]
    case .low: [accuracy(settings.targets.low)]
    case .insufficient: []
    }
  }

  /// Whether the sample would keep the promise in this band; `nil` when it lacks the labels to tell.
  func isKept(by sample: JudgedSample) -> Bool? {
    subject == .accuracy ? sample.isCorrect : sample.wouldLoseMoney.map(!)
  }

  package func kept(among samples: Cohort) -> Share { samples.share(where: isKept) }

  /// Whether the samples fall short as they stand, by chance or not.
  func isMissed(by samples: Cohort) -> Bool {
    guard let kept = kept(among: samples).value else { return false }
    return kept < target - Rounding.shareAllowance
  }

  func test(confidence: Double) -> TargetTest { TargetTest(target: target, confidence: confidence) }
}
