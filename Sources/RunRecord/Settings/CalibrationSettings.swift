import TagPipeline

/// What `calibrate` aims for.
package struct CalibrationSettings: Codable, Sendable {
  /// The share that must be correct inside each band.
  package struct Targets: Codable, Sendable {
    package var high = 0.95
    package var medium = 0.8
    package var low = 0.5

    /// `nil` for the insufficient band, which makes no claim.
    package subscript(band: Band) -> Double? {
      switch band {
      case .high: high
      case .medium: medium
      case .low: low
      case .insufficient: nil
      }
    }
  }

  /// The values that a target, a confidence or a coverage may take.
  package static let probabilities = 0.01...0.9999

  package var targets = Targets()
  /// How sure the significance test of a band must be.
  package var confidence = 0.9
  /// The share of samples that must move up a band for that alone to justify new thresholds.
  package var worthwhileGain = 0.05
  /// The share of sales that a widened range should hold.
  package var rangeCoverage = 0.8
  /// The calibration sales that a comp-count tier needs before its factor changes.
  package var minimumSales = 50

  package init() {}

  package var requirements: [SettingRequirement] {
    [
      .within("calibration.targets.high", targets.high, Self.probabilities),
      .within("calibration.targets.medium", targets.medium, Self.probabilities),
      .within("calibration.targets.low", targets.low, Self.probabilities),
      .init(
        "calibration.targets", mustBe: "in the order low ≤ medium ≤ high",
        targets.low <= targets.medium && targets.medium <= targets.high),
      .within("calibration.confidence", confidence, 0.5...Self.probabilities.upperBound),
      .within("calibration.worthwhileGain", worthwhileGain, 0...1),
      .within("calibration.rangeCoverage", rangeCoverage, Self.probabilities),
      .within("calibration.minimumSales", minimumSales, 1...1_000_000),
    ]
  }
}
