import RunRecord
import Scoring

/// Whether the app can ship, by its launch gates.
package struct LaunchVerdict: Sendable {
  package enum Decision: String, Encodable, Sendable {
    case ready
    case notReady = "not_ready"
    case undecided
    /// No gate stands in the way, but the run does not show how the app does.
    case notLikeTheApp = "not_like_the_app"
  }

  package let gates: [LaunchGate]
  package let gaps: [AppGap]
  /// Why too few scans reach the high band; none where enough do.
  package let highBandObstacles: [HighBandObstacle]

  package init(_ evaluation: Evaluation) {
    gates = LaunchGate.all(of: evaluation)
    gaps = AppGap.all(in: evaluation.run)
    let reach = evaluation.all.value(of: .highBandRate) ?? 1
    let isShort = reach < evaluation.run.manifest.config.launchGates.minimumHighBandShare
    highBandObstacles = isShort ? HighBandObstacle.all(in: evaluation.run, gaps: gaps) : []
  }

  package var decision: Decision {
    if gates.contains(where: { $0.check.status == .failed }) { return .notReady }
    if gates.contains(where: \.isInTheWay) { return .undecided }
    return gaps.isEmpty ? .ready : .notLikeTheApp
  }

  /// The gate to name first: one that failed, else one that more garments of the same kind could not pass.
  ///
  /// `nil` where no gate is in the way, or more garments could decide each that is.
  package var cause: LaunchGate? {
    let open = gates.filter(\.isInTheWay)
    return open.first { $0.check.status == .failed }
      ?? open.first { $0.check.metric == .highBandRate && !highBandObstacles.isEmpty }
      ?? open.first { $0.garmentsToDecide == nil }
  }
}
