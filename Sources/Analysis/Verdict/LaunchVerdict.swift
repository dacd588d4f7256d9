import Judging
import RunRecord
import Statistics
import TagPipeline

/// Whether the app can ship, by its launch gates.
package struct LaunchVerdict: Sendable {
  package enum Decision: Sendable {
    case ship
    /// Every gate passes but latency, which only a phone can measure.
    case shipIfFastEnough
    /// No gate stands in the way, but the run does not show how the app does.
    case unlikeTheApp
    case doNotShip
    case tooLittleData
  }

  /// One for each gate, in the gates' order.
  package let checks: [LaunchCheck]
  /// The pair of bands that the order gate rests on.
  package let weakestStep: BandStep?
  package let gaps: [AppGap]

  package init(_ evaluation: Evaluation) {
    let gates = evaluation.run.manifest.config.launchGates
    let all = evaluation.all
    let high = all.filter { $0.band == .high }
    let step = BandStep.weakest(of: evaluation.bands, margin: gates.bandOrderMargin)
    weakestStep = step
    gaps = AppGap.all(in: evaluation.run)
    checks = [
      LaunchCheck(.brandAccuracy, all.share(of: .brandAccuracy), .atLeast(gates.minimumBrandAccuracy)),
      LaunchCheck(.highBandAccuracy, high.correct, .atLeast(gates.minimumHighBandAccuracy)),
      LaunchCheck(
        gate: .bandOrder, limit: .atLeast(0), estimate: step?.lead ?? Estimate(),
        status: step?.status ?? .unmeasured),
      LaunchCheck(.errorRate, all.share(of: .errorRate), .atMost(gates.maximumErrorRate)),
      LaunchCheck(.rangeCoverage, all.share(of: .rangeCoverage), .atLeast(gates.minimumRangeCoverage)),
      LaunchCheck(.highBandLoss, high.share(of: .lossRate), .atMost(gates.maximumHighBandLossRate)),
      LaunchCheck(.latency, evaluation.withinLatencyBudget, .atLeast(gates.minimumWithinLatencyBudget)),
    ]
  }

  package var decision: Decision {
    let open = checks.filter { $0.status != .passed }
    if open.contains(where: { $0.status == .failed }) { return .doNotShip }
    guard open.allSatisfy({ $0.gate == .latency && $0.status == .unmeasured }) else { return .tooLittleData }
    guard gaps.isEmpty else { return .unlikeTheApp }
    return open.isEmpty ? .ship : .shipIfFastEnough
  }
}
