import RunRecord
import TagPipeline

/// All that the gate judges by. The judged run never sets these for itself.
package struct GateTerms: Sendable {
  package var gate: GateSettings
  /// Holds the bands' targets and loss limits.
  package var calibration: CalibrationSettings
  /// Holds those that excuse a fall to a lower band. A stricter promise excuses more, so they are the baseline's.
  var calibrationForDemotions: CalibrationSettings
  package var shopper: ShopperSettings
  package var outcome: Outcome

  package init(_ config: HarnessConfig, outcome: Outcome) {
    gate = config.gate
    calibration = config.calibration
    calibrationForDemotions = config.calibration
    shopper = config.shopper
    self.outcome = outcome
  }

  /// The stricter of the two runs' settings, with the baseline's shopper and outcome.
  package init(run: RunManifest, baseline: RunManifest) {
    self.init(run.config.noLooser(than: baseline.config), outcome: baseline.outcome)
    calibrationForDemotions = baseline.config.calibration
  }

  /// The settings by which the run would have judged itself more kindly than the baseline, or by another measure.
  static func loosened(in run: RunManifest, from baseline: RunManifest) throws -> [SetupDifference] {
    var kept = run.config.noLooser(than: baseline.config)
    let bands = run.config.pipeline.bands
    let oldBands = baseline.config.pipeline.bands
    if bands.medium > oldBands.medium || bands.low > oldBands.low {
      kept.calibration.targets = baseline.config.calibration.targets
      kept.calibration.lossLimits = baseline.config.calibration.lossLimits
    }
    let settings = try SetupDifference.all(from: kept.facts(), to: run.config.facts())
    guard run.outcome != baseline.outcome else { return settings }
    let outcome = SetupDifference(
      subject: "--outcome", before: baseline.outcome.rawValue, after: run.outcome.rawValue)
    return settings + [outcome]
  }
}

extension HarnessConfig {
  fileprivate func noLooser(than other: HarnessConfig) -> HarnessConfig {
    var config = self
    func takeLower<Value: Comparable>(_ paths: WritableKeyPath<HarnessConfig, Value>...) {
      for path in paths { config[keyPath: path] = min(self[keyPath: path], other[keyPath: path]) }
    }
    func takeHigher(_ paths: WritableKeyPath<HarnessConfig, Double>...) {
      for path in paths { config[keyPath: path] = max(self[keyPath: path], other[keyPath: path]) }
    }

    takeLower(
      \.gate.tolerance, \.gate.rangeScoreTolerance, \.gate.priceErrorTolerance, \.gate.slices.tolerance)
    takeHigher(\.gate.significance, \.gate.slices.significance)
    takeHigher(\.calibration.targets.high, \.calibration.targets.medium, \.calibration.targets.low)
    takeLower(\.calibration.lossLimits.high, \.calibration.lossLimits.medium)

    // The gate does not judge by the launch gates, but must show a change that loosens them.
    takeHigher(\.launchGates.minimumBrandAccuracy, \.launchGates.minimumHighBandAccuracy)
    takeHigher(\.launchGates.minimumRangeCoverage, \.launchGates.minimumWithinLatencyBudget)
    takeLower(\.launchGates.maximumErrorRate, \.launchGates.maximumHighBandLossRate)
    takeLower(\.launchGates.bandOrderMargin, \.launchGates.latencyBudgetMilliseconds)

    config.gate.strict = gate.strict || other.gate.strict
    config.gate.allowRemoved = gate.allowRemoved && other.gate.allowRemoved
    config.gate.floors.merge(other.gate.floors, uniquingKeysWith: max)
    config.gate.ceilings.merge(other.gate.ceilings, uniquingKeysWith: min)
    // A lower minimum checks more slices, but the correction for their number then weakens every check.
    config.gate.slices.minimumGroups = other.gate.slices.minimumGroups
    config.shopper = other.shopper
    return config
  }

  fileprivate func facts() throws -> [String: String] {
    var facts: [String: String] = [:]
    try JSONValue(encoding: self).flatten(into: &facts, path: "")
    return facts
  }
}
