import TagPipeline

/// What the app must reach to ship.
package struct LaunchGates: Codable, Sendable {
  package var minimumBrandAccuracy = 0.80
  package var minimumHighBandAccuracy = 0.95
  /// The share of all samples that must reach the high band.
  package var minimumHighBandShare = 0.05
  /// How far below the next band a band's interval may reach before their order is too close to call.
  package var bandOrderMargin = 0.10
  package var maximumErrorRate = 0.01
  package var minimumRangeCoverage = 0.70
  /// The share of the samples with a sale that must be shown a price.
  package var minimumPriceShown = 0.70
  /// The price's log error, as a part of that of one price for every item.
  package var maximumRelativePriceError = 0.9
  /// The share of green lights that may lose money.
  package var maximumGreenLossRate = 0.10
  /// The share of rated results that shoppers must find useful.
  package var minimumUsefulRate = 0.70
  package var latencyBudgetMilliseconds = 340.0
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
      .within("launchGates.minimumHighBandShare", minimumHighBandShare, 0...1),
      .within("launchGates.minimumPriceShown", minimumPriceShown, 0...1),
      .within("launchGates.maximumRelativePriceError", maximumRelativePriceError, 0...100),
      .within("launchGates.maximumGreenLossRate", maximumGreenLossRate, 0...1),
      .within("launchGates.minimumUsefulRate", minimumUsefulRate, 0...1),
      .within("launchGates.minimumWithinLatencyBudget", minimumWithinLatencyBudget, 0...1),
      .within("launchGates.latencyBudgetMilliseconds", latencyBudgetMilliseconds, 1...60_000),
    ]
  }
}
