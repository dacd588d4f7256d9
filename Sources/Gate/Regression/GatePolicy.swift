import Judging
import RunRecord
import TagPipeline

/// All that the gate judges by. The judged run never sets it for itself.
package struct GatePolicy: Sendable {
  /// Holds the tolerances, the bands' targets, the green light's limit and the rules of the light.
  package var config: HarnessConfig

  package init(_ config: HarnessConfig) { self.config = config }

  /// The baseline's config, with whichever of the two runs' `gate` settings are stricter.
  package init(run: RunManifest, baseline: RunManifest) {
    config = baseline.config
    config.gate = run.config.gate.noLooser(than: baseline.config.gate)
  }

  package var settings: GateSettings {
    get { config.gate }
    set { config.gate = newValue }
  }

  /// The settings by which the run would have judged itself otherwise, each with the value that holds as `before`.
  func overruledSettings(of run: RunManifest, baseline: RunManifest) throws -> [SetupDifference] {
    var held = run.config
    held.gate = run.config.gate.noLooser(than: baseline.config.gate)
    held.calibration.targets = config.calibration.targets
    // The gate does not judge by most launch gates, but a reviewer must see a change to them, and to the costs.
    held.launchGates = config.launchGates
    held.pipeline.shopper = config.pipeline.shopper
    var before = try JSONValue(encoding: held).settings
    var after = try JSONValue(encoding: run.config).settings
    before["--outcome"] = baseline.outcome.rawValue
    after["--outcome"] = run.outcome.rawValue
    return SetupDifference.all(from: before, to: after)
  }
}

extension GateSettings {
  fileprivate func noLooser(than other: GateSettings) -> GateSettings {
    var settings = self
    let tolerances: [WritableKeyPath<GateSettings, Double>] = [
      \.tolerance, \.rangeScoreTolerance, \.priceErrorTolerance, \.latencyTolerance, \.profitTolerance,
      \.expectedProfitTolerance,
      \.slices.tolerance, \.slices.percentTolerance,
    ]
    for path in tolerances { settings[keyPath: path] = min(self[keyPath: path], other[keyPath: path]) }
    settings.significance = max(significance, other.significance)
    settings.slices.minimumGroups = min(slices.minimumGroups, other.slices.minimumGroups)
    settings.strict = strict || other.strict
    settings.allowRemoved = allowRemoved && other.allowRemoved
    settings.floors.merge(other.floors, uniquingKeysWith: max)
    settings.ceilings.merge(other.ceilings, uniquingKeysWith: min)
    return settings
  }
}
