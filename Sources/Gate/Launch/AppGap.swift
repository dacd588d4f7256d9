import Judging
import RunRecord
import Statistics
import TagPipeline

/// A way in which a run differs from the app in shoppers' hands. A run without any is like the app.
package enum AppGap: Hashable, Sendable {
  /// A score of the phone's image models that counts towards the identification score.
  package enum ImageSignal: String, CaseIterable, Sendable {
    case visual = "visual_score"
    case garment = "garment_score"
  }

  case syntheticSamples
  case syntheticComps
  case shard(RunManifest.Shard)
  /// This many samples were text that came from no photo.
  case typedText(samples: Int)
  /// This many samples were replayed from observations that name no device.
  case notFromPhone(samples: Int)
  case tesseractEngine
  case noComps
  /// The signal has weight, and only this share of the samples has it.
  case missingImageSignal(ImageSignal, present: Share)
  /// The predictions are the table of another run.
  case rescoredRun
  case eligibilityNotGiven
  case noneEligible
  /// Sales are labelled, but the predictions give no middle price to judge them by.
  case pricesNotGiven

  /// The share of the samples that counts as nearly all.
  private static let nearlyAll = 0.95

  /// Every way in which the run differs from the app.
  package static func all(in run: Run) -> [AppGap] {
    let manifest = run.manifest
    var gaps: [AppGap] = []
    if manifest.hasSyntheticSamples { gaps.append(.syntheticSamples) }
    if manifest.hasSyntheticComps { gaps.append(.syntheticComps) }
    if let shard = manifest.shard { gaps.append(.shard(shard)) }
    return gaps + (manifest.source == .predictions ? inPredictions(of: run) : inPipeline(of: run))
  }

  private static func inPipeline(of run: Run) -> [AppGap] {
    let manifest = run.manifest
    var gaps: [AppGap] = []
    let processed = run.records.compactMap { record in
      record.error == nil
        ? (isTypedText: record.isTypedText, state: record.state, signals: record.signals) : nil
    }
    let photographed = processed.share { !$0.isTypedText }
    if !isNearlyAll(photographed) {
      let samples = photographed.misses
      gaps.append(manifest.wasReadElsewhere ? .notFromPhone(samples: samples) : .typedText(samples: samples))
    }
    if manifest.engine == "tesseract" { gaps.append(.tesseractEngine) }
    if manifest.compCount == 0 { gaps.append(.noComps) }
    for image in ImageSignal.allCases
    where image.signal.weight(in: manifest.config.pipeline.identification) > 0 {
      // A sample that was not read scores nothing, with the signal or without.
      let present = processed.share { $0.state == .noText ? nil : $0.signals[image.signal.name] != nil }
      if !isNearlyAll(present) { gaps.append(.missingImageSignal(image, present: present)) }
    }
    return gaps
  }

  private static func inPredictions(of run: Run) -> [AppGap] {
    var gaps: [AppGap] = run.manifest.isRescored == true ? [.rescoredRun] : []
    let withEligibility = run.records.share { $0.error == nil ? $0.isEligibilityGiven == true : nil }
    if !isNearlyAll(withEligibility) {
      gaps.append(.eligibilityNotGiven)
    } else if !run.records.contains(where: { $0.isEligibilityGiven == true && $0.isEligibleForHigh }) {
      gaps.append(.noneEligible)
    }
    let priced = run.records.share { $0.salePrice == nil ? nil : $0.omitted?.middle != true }
    if !isNearlyAll(priced) { gaps.append(.pricesNotGiven) }
    return gaps
  }

  private static func isNearlyAll(_ share: Share) -> Bool { share.value.map { $0 >= nearlyAll } ?? true }
}

extension AppGap.ImageSignal {
  fileprivate var signal: Signal { self == .visual ? .visualMatch : .garmentType }
}
