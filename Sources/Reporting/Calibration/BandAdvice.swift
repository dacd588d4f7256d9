import Analysis
import RunRecord
import Statistics
import TagPipeline

/// One band's finding in plain sentences.
struct BandAdvice {
  let proof: BandProof
  let calibration: Calibration

  private var advice: ThresholdAdvice { calibration.thresholds }

  var subject: String {
    "\(proof.band.rawValue.capitalized) (target \(NumberStyle.exactPercent(proof.test.target)))"
  }

  var text: String {
    let noCut =
      proof.cut == nil && proof.fitCount > 0
      ? "On the calibration garments no score reaches the target." : nil
    let (old, shipped) = (advice.old[proof.band], advice.recommended[proof.band])
    let fate =
      shipped == old ? "Its threshold stays at \(old)." : "Its threshold moves from \(old) to \(shipped)."
    return [finding, noCut, today, fate].compactMap(\.self).joined(separator: " ")
  }

  private var finding: String {
    let evidence = "from a score of \(proof.tried), \(Self.tally(proof.trial))"
    switch proof.finding {
    case .proved:
      return """
        proved; \(evidence), which shows at least \(NumberStyle.percent(proof.lowerBound, digits: 1)) with \
        \(NumberStyle.exactPercent(proof.test.confidence)) confidence.
        """
    case .fallsShort(surely: true):
      return "falls short; \(evidence), which is more than bad luck."
    case .fallsShort(surely: false):
      return "falls short so far; \(evidence), though they are too few to be sure."
    case .needsMore where proof.trial.count == 0 && isSqueezedOut:
      return "empty; the band above starts at the same score, so there is nothing to prove."
    case .needsMore(let more):
      return "not enough data; \(proof.trial.count > 0 ? evidence : emptiness). \(need(more))"
    }
  }

  private var isSqueezedOut: Bool {
    Band.allCases.prefix { $0 != proof.band }.last.map { advice.proposed[$0] } == proof.tried
  }

  private var emptiness: String {
    guard proof.band == .high, calibration.manifest.source == .pipeline, !calibration.hasEligibleSamples
    else {
      return "from a score of \(proof.tried), no test garment is in the band"
    }
    let rule = calibration.manifest.config.pipeline.highBand
    let comps = calibration.manifest.compCount > 0 ? " and \(rule.minimumComps) comps" : ""
    return
      "no sample is eligible for it, which takes \(rule.minimumConfirmingSignals) confirming signals\(comps)"
  }

  private func need(_ more: Int?) -> String {
    guard let more else {
      return "A proof would take more than \(NumberStyle.count(TargetTest.trialLimit)) garments in the band."
    }
    let count = NumberStyle.count(more, "more test garment")
    let inBand =
      proof.trial.misses == 0
      ? "at least \(count) in the band, all correct" : "about \(count) in the band at that rate"
    let overall = advice.garmentsToLabel(for: proof).map {
      ": label about \(NumberStyle.count($0)) more garments like these"
    }
    return "A proof needs \(inBand)\(overall ?? "")."
  }

  /// How the band does today, where that is not what was tested.
  private var today: String? {
    let today = advice.split.test.samples(in: proof.band, under: advice.old).correct
    guard today != proof.trial, let accuracy = today.value else { return nil }
    return
      "At the current thresholds \(Self.tally(today))\(accuracy < proof.test.target ? ", below the target" : "")."
  }

  private static func tally(_ share: Share) -> String {
    let garments = "\(NumberStyle.count(share.hits)) of \(NumberStyle.count(share.count, "test garment"))"
    return
      "\(garments) \(share.count == 1 ? "is" : "are") correct (\(NumberStyle.percent(share.value, digits: 1)))"
  }
}
