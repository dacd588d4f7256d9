import RunRecord
import Statistics

/// Whether the app can ship, by its launch gates.
package struct LaunchVerdict: Sendable {
  package enum Decision: Sendable {
    case ship
    /// Every gate passes but latency, which only a phone can measure.
    case shipIfFastEnough
    case doNotShip
    case tooLittleData
  }

  /// One for each gate, in the gates' order.
  package let checks: [LaunchCheck]
  /// The pair of bands that the order gate rests on.
  package let weakestStep: BandStep?

  package init(_ evaluation: Evaluation) {
    let gates = evaluation.run.manifest.config.launchGates
    let high = evaluation.bands.first { $0.band == .high }?.cohort.correct ?? Share()
    let step = BandStep.weakest(of: evaluation.bands, margin: gates.bandOrderMargin)
    let inBudget = evaluation.run.records.share { record in
      record.instrumentation?.latencyMilliseconds.map { $0 <= gates.latencyBudgetMilliseconds }
    }
    weakestStep = step
    checks = [
      LaunchCheck(.brandAccuracy, evaluation[.brandAccuracy], .atLeast(gates.minimumBrandAccuracy)),
      LaunchCheck(.highBandAccuracy, high.estimate, .atLeast(gates.minimumHighBandAccuracy)),
      LaunchCheck(
        gate: .bandOrder, limit: .atLeast(0), estimate: step?.lead ?? Estimate(),
        status: step?.status ?? .unmeasured),
      LaunchCheck(.errorRate, evaluation[.errorRate], .atMost(gates.maximumErrorRate)),
      LaunchCheck(.rangeCoverage, evaluation[.rangeCoverage], .atLeast(gates.minimumRangeCoverage)),
      LaunchCheck(.latency, inBudget.estimate, .atLeast(gates.minimumWithinLatencyBudget)),
    ]
  }

  package var decision: Decision {
    let open = checks.filter { $0.status != .passed }
    if open.contains(where: { $0.status == .failed }) { return .doNotShip }
    if open.isEmpty { return .ship }
    return open.allSatisfy { $0.gate == .latency && $0.status == .unmeasured }
      ? .shipIfFastEnough : .tooLittleData
  }
}
