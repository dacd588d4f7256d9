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
  package let isChangeRecommended: Bool

  init(_ samples: [JudgedSample], old: BandThresholds, settings: CalibrationSettings) {
    let split = CalibrationSplit(samples) { $0.isCorrect != nil && $0.record.score != nil }
    let targets: [(Band, Double)] = [
      (.high, settings.targets.high), (.medium, settings.targets.medium), (.low, settings.targets.low),
    ]
    var proposed = old
    var proofs: [BandProof] = []
    for (band, target) in targets {
      let test = TargetTest(target: target, confidence: settings.confidence)
      let proof = BandProof(band, target: test, thresholds: proposed, split: split)
      proposed = proposed.setting(band, to: proof.threshold)
      proofs.append(proof)
    }
    (self.split, self.old, self.proposed, self.proofs) = (split, old, proposed, proofs)
    repaired = proofs.filter { proof in
      let oldAccuracy = split.test.samples(in: proof.band, under: old).correct.value
      return proof.finding == .proved && oldAccuracy ?? 1 < proof.test.target
    }.map(\.band)
    movedUp = samples.share { sample in
      guard let was = old.band(of: sample), let now = proposed.band(of: sample) else { return nil }
      return Band.allCases.prefix { $0 != was }.contains(now)
    }
    let isWorthwhile = movedUp.hits > 0 && movedUp.value ?? 0 >= settings.worthwhileGain
    isChangeRecommended = !repaired.isEmpty || isWorthwhile
  }

  package var recommended: BandThresholds { isChangeRecommended ? proposed : old }

  /// The further garments to label, split as now, that would bring a band the test garments that it needs.
  package func garmentsToLabel(for proof: BandProof) -> Int? {
    guard case .needsMore(let more?) = proof.finding, proof.trial.count > 0 else { return nil }
    return (more * (split.fit.count + split.test.count) + proof.trial.count - 1) / proof.trial.count
  }
}
