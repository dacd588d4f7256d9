import RunRecord
import Statistics
import TagPipeline

/// Something that keeps most of a run's scans out of the high band, however many more are labelled.
package enum HighBandObstacle: Equatable, Sendable {
  case bandClosed
  case noImageScores
  /// Most tags show no registered number that the catalog knows, which counts as 0.
  case noNumbers
  /// Most scans score too little on identification for another reason; the best has this score.
  case weakIdentification(best: Int)
  case weakPricing(best: Int)
  /// Where only the final score is known.
  case lowScores(best: Int)
  /// Most of the scans that score enough lack the confirming signals or the comps.
  case notEligible

  /// Each that would alone keep the high band under its launch gate, in the order of the pipeline.
  static func all(in run: Run, gaps: [AppGap]) -> [HighBandObstacle] {
    let config = run.manifest.config
    let threshold = config.pipeline.bands.high
    guard ScoreTally.scale.contains(threshold) else { return [.bandClosed] }
    func isRare(_ outcome: (SampleRecord) -> Bool?) -> Bool {
      run.records.share(where: outcome).value.map { $0 < config.launchGates.minimumHighBandShare } ?? false
    }
    /// The best score, if too few reach the threshold.
    func best(of score: (SampleRecord) -> Int?) -> Int? {
      isRare { score($0).map { $0 >= threshold } } ? run.records.compactMap(score).max() : nil
    }

    var obstacles: [HighBandObstacle] = []
    if let best = best(of: { $0.identificationScore }) {
      if gaps.contains(where: \.isMissingImageSignal) { obstacles.append(.noImageScores) }
      if isRare({ $0.signals[Signal.registeredNumber.name].map { $0 > 0 } }) { obstacles.append(.noNumbers) }
      if obstacles.isEmpty { obstacles.append(.weakIdentification(best: best)) }
    }
    if let best = best(of: { $0.pricingScore }) { obstacles.append(.weakPricing(best: best)) }
    guard obstacles.isEmpty else { return obstacles }
    if let best = best(of: { $0.score }) { return [.lowScores(best: best)] }
    return run.records.contains { $0.score ?? 0 >= threshold && !$0.isEligibleForHigh } ? [.notEligible] : []
  }
}

extension AppGap {
  fileprivate var isMissingImageSignal: Bool {
    if case .missingImageSignal = self { true } else { false }
  }
}
