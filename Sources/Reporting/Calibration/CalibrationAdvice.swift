import Analysis
import RunRecord
import Statistics
import TagPipeline

/// A calibration in plain sentences, for the terminal and for calibration.md.
struct CalibrationAdvice {
  let calibration: Calibration

  private var advice: ThresholdAdvice { calibration.thresholds }

  var headline: String {
    advice.isChangeRecommended
      ? "Change the thresholds to \(advice.proposed.listed) (now \(advice.old.listed))."
      : "Keep the thresholds (\(advice.old.listed))."
  }

  var reason: String {
    let moved = "\(NumberStyle.percent(advice.movedUp.value, digits: 1)) of the samples"
    guard advice.split.fit.count + advice.split.test.count > 0 else {
      return
        "Not enough data: no sample has both a score and the labels for the outcome \"\(calibration.manifest.outcome)\"."
    }
    guard advice.split.test.count > 0 else {
      return "Not enough data: there are no test garments to prove anything on."
    }
    if !advice.repaired.isEmpty {
      let bands = advice.repaired.map(\.rawValue).joined(separator: " and ")
      return
        "The current \(bands) \(advice.repaired.count == 1 ? "band misses its" : "bands miss their") target, and the new thresholds are proved to reach it."
    }
    if advice.isChangeRecommended { return "With proof, \(moved) move up a band." }
    guard advice.proposed == advice.old else {
      return """
        The proved thresholds (\(advice.proposed.listed)) mend no band that misses its target and move only \
        \(moved) up, where a change is worth making from \(NumberStyle.percent(calibration.settings.worthwhileGain)).
        """
    }
    return advice.proofs.allSatisfy { $0.finding == .proved }
      ? "Every band is proved as it is."
      : "No other threshold could be proved, which does not make these right."
  }

  /// `nil` when the result is fit for the app.
  var notice: String? {
    let gaps = calibration.gaps.map(\.explanation)
    return gaps.isEmpty ? nil : "This result is not for the app: \(gaps.joined(separator: "; "))."
  }

  /// A sentence or two for each band, then for the price ranges.
  var findings: [(subject: String, text: String)] {
    let bands = advice.proofs.map { ("\($0.band.rawValue.capitalized) (target \($0.target))", describe($0)) }
    return bands + [("Price ranges", ranges)]
  }

  private func describe(_ proof: BandProof) -> String {
    let evidence = "from a score of \(proof.tried), \(Self.tally(proof.trial))"
    let finding =
      switch proof.finding {
      case .proved:
        """
        proved; \(evidence), which shows at least \(NumberStyle.percent(proof.lowerBound, digits: 1)) \
        with \(NumberStyle.exactPercent(proof.test.confidence)) confidence.
        """
      case .fallsShort(surely: true): "falls short; \(evidence). More data will not help."
      case .fallsShort(surely: false): "falls short so far; \(evidence), which is too few to be sure of it."
      case .needsMore(let more):
        "not enough data; \(proof.trial.count > 0 ? evidence : emptiness(of: proof)). \(need(more, for: proof))"
      }
    let noCut =
      proof.cut == nil && proof.fitCount > 0
      ? "On the calibration garments no score reaches the target." : nil
    return [finding, noCut, current(beside: proof)].compactMap(\.self).joined(separator: " ")
  }

  private func emptiness(of proof: BandProof) -> String {
    guard proof.band == .high, !calibration.hasEligibleSamples else {
      return "from a score of \(proof.tried), no test garment is in the band"
    }
    let rule = calibration.manifest.config.pipeline.highBand
    return "no sample is eligible for it, which takes \(rule.minimumConfirmingSignals) confirming signals"
      + (calibration.manifest.compCount > 0 ? " and \(rule.minimumComps) comps" : "")
  }

  private func need(_ more: Int?, for proof: BandProof) -> String {
    guard let more else {
      return "That is too near the target to prove with \(NumberStyle.count(TargetTest.trialLimit)) garments."
    }
    let count = NumberStyle.count(more, "more test garment")
    let need =
      proof.trial.misses == 0
      ? "at least \(count) in the band, all correct" : "about \(count) in the band at that rate"
    let overall = advice.garmentsToLabel(for: proof).map {
      ": label about \(NumberStyle.count($0)) more garments like these"
    }
    return "A proof needs \(need)\(overall ?? "")."
  }

  /// How the band does today, where that is not what was tested.
  private func current(beside proof: BandProof) -> String? {
    let today = advice.split.test.samples(in: proof.band, under: advice.old).correct
    guard today != proof.trial, let accuracy = today.value else { return nil }
    let verdict = accuracy < proof.test.target ? ", below the target" : ""
    return "At the current thresholds \(Self.tally(today))\(verdict)."
  }

  private var ranges: String {
    let tiers = calibration.ranges
    guard tiers.contains(where: { $0.fitCount > 0 }) else {
      return "not enough data; no calibration garment has a sale price, an estimated range and a comp count."
    }
    let fitted = tiers.filter { $0.fitted != nil }.map {
      "\(NumberStyle.decimal($0.factor, digits: 2)) with \($0.comps) comps"
    }
    let short = tiers.filter { $0.fitted == nil }.map {
      "\($0.comps) comps (\(NumberStyle.count($0.fitCount)))"
    }
    let coverage = NumberStyle.exactPercent(calibration.settings.rangeCoverage)
    let widen = "to hold \(coverage) of sales, widen them by a factor of \(fitted.joined(separator: ", "))."
    let wait = """
      enough data for \(short.joined(separator: ", ")): a tier needs \
      \(NumberStyle.count(calibration.settings.minimumSales)) calibration sales, and until then keeps its factor.
      """
    return fitted.isEmpty ? "not \(wait)" : short.isEmpty ? widen : "\(widen) Not \(wait)"
  }

  private static func tally(_ share: Share) -> String {
    let percent = NumberStyle.percent(share.value, digits: 1)
    return
      "\(NumberStyle.count(share.hits)) of \(NumberStyle.count(share.count, "test garment")) \(share.count == 1 ? "is" : "are") correct (\(percent))"
  }
}

extension BandThresholds {
  fileprivate var listed: String { "high \(high), medium \(medium), low \(low)" }
}

extension BandProof {
  var target: String { NumberStyle.exactPercent(test.target) }
}

extension Calibration.Gap {
  var explanation: String {
    switch self {
    case .syntheticData: "the data is synthetic (it needs real photos and sales)"
    case .tesseractEngine:
      "the photos were read by tesseract (it needs the neural engine, or the phone's own answers)"
    case .noComps: "the run had no comps, so no pricing score held its scores down (it needs --comps)"
    case .noImageScores(let columns):
      "the phone's image scores are missing, so its scores will differ (it needs \(columns.joined(separator: " and ")) in the dataset)"
    }
  }
}
