/// The exact one-sided binomial test of a share against a target.
package struct TargetTest: Sendable {
  /// The chance of a confirmation that `trialsNeeded` plans for.
  package static let power = 0.8
  /// The most trials that `trialsNeeded` will ask for.
  package static let trialLimit = 20_000

  package var target: Double
  package var confidence: Double

  package init(target: Double, confidence: Double) {
    self.target = target
    self.confidence = confidence
  }

  /// The chance of so many hits or more, were the true share only the target.
  package func pValue(of share: Share) -> Double {
    let trials = share.independent
    return Binomial(trials: trials.count, probability: target).atLeast(trials.hits)
  }

  /// The chance of so few hits or fewer, were the true share as high as the target.
  package func pValue(ofShortfall share: Share) -> Double {
    let trials = share.independent
    return Binomial(trials: trials.count, probability: target).atMost(trials.hits)
  }

  /// Whether the true share is shown to be above the target.
  package func confirms(_ share: Share) -> Bool { pValue(of: share) <= 1 - confidence }

  /// Whether the true share is shown to be below the target.
  package func refutes(_ share: Share) -> Bool {
    pValue(ofShortfall: share) <= 1 - confidence
  }

  /// The trials from which a true share of `truth` is confirmed with a chance of `power`; `nil` past `trialLimit`.
  ///
  /// The chance is a sawtooth that jumps whenever one more miss is allowed, so this is the start of the
  /// first tooth that stays above `power`.
  package func trialsNeeded(at truth: Double) -> Int? {
    guard truth > target else { return nil }
    var allowedMisses = -1
    var toothStart = 0
    for trials in 1...Self.trialLimit {
      let withOneMoreMiss = Share(hits: trials - allowedMisses - 1, of: trials)
      guard confirms(withOneMoreMiss) else { continue }
      let lowestChance = Binomial(trials: trials - 1, probability: 1 - truth).atMost(allowedMisses)
      if lowestChance >= Self.power { return toothStart }
      allowedMisses += 1
      toothStart = trials
    }
    return nil
  }
}
