import Statistics

/// One launch gate, applied to a run.
package struct LaunchCheck: Sendable {
  package enum Gate: CaseIterable, Sendable {
    case brandAccuracy, highBandAccuracy, bandOrder, errorRate, rangeCoverage, highBandLoss, latency
  }

  package enum Status: Sendable {
    case passed
    case failed
    /// The interval lies on both sides of the limit.
    case undecided
    /// The run has nothing to judge it by.
    case unmeasured
  }

  package enum Limit: Sendable {
    case atLeast(Double)
    case atMost(Double)

    func status(of interval: ClosedRange<Double>?) -> Status {
      guard let interval else { return .unmeasured }
      switch self {
      case .atLeast(let limit):
        if interval.lowerBound >= limit { return .passed }
        return interval.upperBound < limit ? .failed : .undecided
      case .atMost(let limit):
        if interval.upperBound <= limit { return .passed }
        return interval.lowerBound > limit ? .failed : .undecided
      }
    }
  }

  /// Fewer garments than this decide no gate, either way.
  static let fewestGarments = 10
  private static let mostGarmentsWorthNaming = 100_000
  /// The search for `garmentsToDecide` adds one garment in so many at each step.
  private static let garmentsPerStep = 50

  package var gate: Gate
  package var limit: Limit
  package var estimate: Estimate
  package var status: Status
  /// The trials behind the estimate; none for the order of the bands.
  package var evidence = Share()

  /// About how many garments like these would decide an undecided share, if it stayed as it is.
  package var garmentsToDecide: Int? {
    guard status == .undecided, let value = evidence.value else { return nil }
    let trialsPerGarment = evidence.effectiveCount / Double(evidence.groups)
    var garments = max(evidence.groups + 1, Self.fewestGarments)
    while garments <= Self.mostGarmentsWorthNaming {
      let trials = (Double(garments) * trialsPerGarment).rounded()
      // Both roundings must decide it, or a lucky one would name too few.
      let isDecided = [FloatingPointRoundingRule.down, .up].allSatisfy { rule in
        let share = Share(hits: Int((value * trials).rounded(rule)), of: Int(trials))
        return limit.status(of: share.wilsonInterval) != .undecided
      }
      if isDecided { return garments }
      garments += max(1, garments / Self.garmentsPerStep)
    }
    return nil
  }
}

extension LaunchCheck {
  init(_ gate: Gate, _ share: Share, _ limit: Limit) {
    let isTooFew = (1..<Self.fewestGarments).contains(share.groups)
    let status = isTooFew ? .undecided : limit.status(of: share.wilsonInterval)
    self.init(gate: gate, limit: limit, estimate: share.estimate, status: status, evidence: share)
  }
}
