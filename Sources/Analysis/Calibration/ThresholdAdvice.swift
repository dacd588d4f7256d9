import Judging
import RunRecord
import Statistics
import TagPipeline

/// The thresholds that the data proves, and whether they are worth a change.
package struct ThresholdAdvice: Sendable {
  package let split: CalibrationSplit
  package let old: BandThresholds
  /// The old thresholds, with those that are proved in their place.
  package let proposed: BandThresholds
  /// High, medium and low.
  package let proofs: [BandProof]
  /// The bands that miss their target at the old thresholds and are proved at the proposed ones.
  package let repaired: [Band]
  /// The samples of the whole run that the proposed thresholds would put in a higher band.
  package let movedUp: Share
  /// Whether the proposed thresholds are worth a change, but the gate would fail them on this very run.
  package let isRefusedByGate: Bool
  package let isChangeRecommended: Bool

  /// `samples` are judged by the `outcome` and the shopper of `config`.
  init(_ samples: Cohort, dealer: CalibrationDealer, outcome: Outcome, config: HarnessConfig) {
    let old = config.pipeline.bands
    let split = dealer.split(samples) { $0.isCorrect != nil && $0.score != nil }
    let judgesMoney = samples.contains { $0.wouldLoseMoney != nil }

    var proposed = old
    var proofs: [BandProof] = []
    for band in Band.allCases {
      let proof = BandProof(
        band, thresholds: proposed, split: split, settings: config.calibration, judgesMoney: judgesMoney)
      guard let proof else { continue }
      proposed = proposed.setting(band, to: proof.threshold)
      proofs.append(proof)
    }
    self.split = split
    self.old = old
    self.proposed = proposed
    self.proofs = proofs

    let repairs = proofs.filter { proof in
      let today = split.test.samples(in: proof.band, under: old)
      return proof.finding == .proved && proof.trials.contains { $0.promise.isMissed(by: today) }
    }
    repaired = repairs.map(\.band)
    movedUp = samples.share { sample in
      guard let was = old.band(of: sample), let now = proposed.band(of: sample) else { return nil }
      return now.isAbove(was)
    }

    let gain = movedUp.value ?? 0
    let isWorthwhile = !repaired.isEmpty || (gain > 0 && gain >= config.calibration.worthwhileGain)
    isRefusedByGate = isWorthwhile && Self.gateFails(proposed, on: samples, outcome: outcome, config: config)
    isChangeRecommended = isWorthwhile && !isRefusedByGate
  }

  package var recommended: BandThresholds { isChangeRecommended ? proposed : old }

  /// The further garments to label, split as now, that would bring a band the test garments that it needs.
  package func garmentsToLabel(for proof: BandProof) -> Int? {
    let tested = proof.weakest.kept.count
    guard case .needsMore(let more?) = proof.finding, tested > 0 else { return nil }
    return split.garmentsToLabel(for: more, like: tested)
  }

  /// A proof rests on half of the garments and on one band. The gate sees all, and advice must not contradict it.
  private static func gateFails(
    _ proposed: BandThresholds, on samples: Cohort, outcome: Outcome, config: HarnessConfig
  ) -> Bool {
    let pricing = config.pipeline.estimate
    func banded(by thresholds: BandThresholds) -> Cohort {
      let moved = samples.map { sample in
        guard let band = thresholds.band(of: sample), band != sample.band else { return sample }
        return sample.moved(to: band, pricing: pricing)
      }
      return Cohort(inGarmentOrder: moved)
    }
    let move = ThresholdMove(from: config.pipeline.bands, to: proposed)
    let pairs = SamplePairs(before: banded(by: move.old), after: banded(by: move.new), move: move)

    var terms = GateTerms(config, outcome: outcome)
    terms.gate.strict = false
    // Slices are checked on the brand or the middle price, which no threshold changes.
    let checks = GateRules(terms: terms, baselinePricing: pricing).checks(over: pairs, slices: [])
    return checks.statuses.contains(.failed)
  }
}
