import TagPipeline

/// When a change fails the pull-request gate.
package struct GateSettings: Codable, Sendable {
  /// The checks on each slice, which are many and small.
  package struct Slices: Codable, Sendable {
    /// The fewest garments that a slice is checked from.
    package var minimumGroups = 5
    /// How far a share may worsen, in percentage points.
    package var tolerance = 5.0
    /// How far a price score or the latency may worsen, in percent of the baseline's.
    package var percentTolerance = 20.0
  }

  /// How far an accuracy may worsen, in percentage points. The band score may worsen by 0.05 for each.
  package var tolerance = 1.0
  /// How far the range score may worsen, in percent of the baseline's.
  package var rangeScoreTolerance = 2.0
  /// Likewise for the mean distance of the middle price from the sale.
  package var priceErrorTolerance = 3.0
  /// Likewise for a phone's latency.
  package var latencyTolerance = 10.0
  /// How much profit a change to the light's rules may lose, for each scan.
  package var profitTolerance = 0.05
  /// How much error such a change may add to the expected profit.
  package var expectedProfitTolerance = 1.0
  /// The significance level, which all the checks share.
  package var significance = 0.05
  package var slices = Slices()
  /// Whether warnings fail too.
  package var strict = false
  /// Whether samples of the baseline may be missing from the run.
  package var allowRemoved = false
  /// The least that a metric of metrics.csv may be, by its name, whatever the baseline.
  package var floors: [String: Double] = [:]
  /// Likewise the most that it may be.
  package var ceilings: [String: Double] = [:]

  package init() {}

  var requirements: [SettingRequirement] {
    [
      .within("gate.tolerance", tolerance, 0...100),
      .within("gate.rangeScoreTolerance", rangeScoreTolerance, 0...1000),
      .within("gate.priceErrorTolerance", priceErrorTolerance, 0...1000),
      .within("gate.latencyTolerance", latencyTolerance, 0...1000),
      .within("gate.profitTolerance", profitTolerance, 0...1_000_000),
      .within("gate.expectedProfitTolerance", expectedProfitTolerance, 0...1_000_000),
      .within("gate.significance", significance, 0...0.5),
      .within("gate.slices.minimumGroups", slices.minimumGroups, 1...1_000_000),
      .within("gate.slices.tolerance", slices.tolerance, 0...100),
      .within("gate.slices.percentTolerance", slices.percentTolerance, 0...1000),
    ]
  }
}
