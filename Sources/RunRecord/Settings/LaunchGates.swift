import TagPipeline

/// What the app must reach to ship.
package struct LaunchGates: Codable, Sendable {
  package var minimumBrandAccuracy = 0.80
  package var minimumHighBandAccuracy = 0.95
  package var maximumHighBandLossRate = 0.10
  /// How far below the next band a band's interval may reach before their order is too close to call.
  package var bandOrderMargin = 0.10
  package var maximumErrorRate = 0.01
  package var minimumRangeCoverage = 0.70
  package var latencyBudgetMilliseconds = 300.0
  /// The share of a phone's scans that must meet the budget; a half judges the median.
  package var minimumWithinLatencyBudget = 0.50

  package init() {}

  var requirements: [SettingRequirement] {
    [
      .within("launchGates.minimumBrandAccuracy", minimumBrandAccuracy, 0...1),
      .within("launchGates.minimumHighBandAccuracy", minimumHighBandAccuracy, 0...1),
      .within("launchGates.bandOrderMargin", bandOrderMargin, 0...1),
      .within("launchGates.maximumErrorRate", maximumErrorRate, 0...1),
      .within("launchGates.minimumRangeCoverage", minimumRangeCoverage, 0...1),
      .within("launchGates.maximumHighBandLossRate", maximumHighBandLossRate, 0...1),
      .within("launchGates.minimumWithinLatencyBudget", minimumWithinLatencyBudget, 0...1),
      .within("launchGates.latencyBudgetMilliseconds", latencyBudgetMilliseconds, 1...60_000),
    ]
  }
}
