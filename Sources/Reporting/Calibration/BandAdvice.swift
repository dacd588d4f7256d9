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
    "\(proof.band.rawValue.capitalized) (target \(NumberStyle.exactPercent(proof.accuracy.promise.target)))"
  }

  var text: String {
    let noCut =
      proof.cut == nil && proof.fitCount > 0
      ? "On the calibration garments no score reaches the target." : nil
    let old = advice.old[proof.band]
    let shipped = advice.recommended[proof.band]
    let fate =
      shipped == old ? "Its threshold stays at \(old)." : "Its threshold moves from \(old) to \(shipped)."
    return ([finding, noCut] + proof.trials.map(today) + [fate]).compactMap(\.self).joined(separator: " ")
  }

  private var finding: String {
    let tallies = proof.trials.map { Self.tally($0.kept, of: $0.promise) }
    let evidence = "from a score of \(proof.tried), \(tallies.joined(separator: ", and "))"
    let topic = proof.weakest.promise.subject == .money ? " on money" : ""
    switch proof.finding {
    case .proved:
      let losses = proof.money?.lowerBound.map {
        " and losses of at most \(NumberStyle.percent(1 - $0, digits: 1))"
      }
      return """
        proved; \(evidence), which shows at least \(NumberStyle.percent(proof.accuracy.lowerBound, digits: 1))\
        \(losses ?? "") with \(NumberStyle.exactPercent(proof.accuracy.test.confidence)) confidence.
        """
    case .fallsShort(surely: true):
      return "falls short\(topic); \(evidence), which is more than bad luck."
    case .fallsShort(surely: false):
      return "falls short so far\(topic); \(evidence), though they are too few to be sure."
    case .needsMore where proof.accuracy.kept.count == 0 && isSqueezedOut:
      return "empty; the band above starts at the same score, so there is nothing to prove."
    case .needsMore(let more):
      return "not enough data\(topic); \(proof.accuracy.kept.count > 0 ? evidence : emptiness). \(need(more))"
    }
  }

  private var isSqueezedOut: Bool {
    let bandsAbove = Band.allCases.prefix { $0 != proof.band }
    return bandsAbove.last.map { advice.proposed[$0] } == proof.tried
  }

  private var emptiness: String {
    guard proof.band == .high, !calibration.hasEligibleSamples else {
      return "from a score of \(proof.tried), no test garment is in the band"
    }
    guard calibration.manifest.source != .predictions else { return "no sample is eligible for it" }
    let rule = calibration.manifest.config.pipeline.highBand
    let comps = calibration.manifest.compCount > 0 ? " and \(rule.minimumComps) comps" : ""
    return
      "no sample is eligible for it, which takes \(rule.minimumConfirmingSignals) confirming signals\(comps)"
  }

  private func need(_ more: Int?) -> String {
    guard let more else {
      return "A proof would take more than \(NumberStyle.count(TargetTest.trialLimit)) garments in the band."
    }
    let isAboutMoney = proof.weakest.promise.subject == .money
    let count = NumberStyle.count(more, "more test garment") + (isAboutMoney ? " with a sale" : "")
    let flawless = isAboutMoney ? "none a loss" : "all correct"
    let inBand =
      proof.weakest.kept.misses == 0
      ? "at least \(count) in the band, \(flawless)" : "about \(count) in the band at that rate"
    let overall = advice.garmentsToLabel(for: proof).map {
      ": label about \(NumberStyle.count($0)) more garments like these"
    }
    return "A proof needs \(inBand)\(overall ?? "")."
  }

  /// How the band does today, where that is not what was tested.
  private func today(_ trial: PromiseTrial) -> String? {
    let today = trial.promise.kept(among: advice.split.test.samples(in: proof.band, under: advice.old))
    guard today != trial.kept, let share = today.value else { return nil }
    let miss = trial.promise.subject == .accuracy && share < trial.promise.target ? ", below the target" : ""
    return "At the current thresholds \(Self.tally(today, of: trial.promise))\(miss)."
  }

  private static func tally(_ kept: Share, of promise: BandPromise) -> String {
    switch promise.subject {
    case .accuracy:
      let garments = "\(NumberStyle.count(kept.hits)) of \(NumberStyle.count(kept.count, "test garment"))"
      let accuracy = NumberStyle.percent(kept.value, digits: 1)
      return "\(garments) \(kept.count == 1 ? "is" : "are") correct (\(accuracy))"
    case .money:
      let sales = "\(NumberStyle.count(kept.misses)) of \(NumberStyle.count(kept.count, "sale"))"
      let rate = NumberStyle.percent(kept.complement.value, digits: 1)
      let limit = NumberStyle.exactPercent(1 - promise.target)
      return "the shopper loses money on \(sales) (\(rate), limit \(limit))"
    }
  }
}
