import TagPipeline

/// calibration.json: the outcome, for scripts.
package struct CalibrationRecord: VersionedDocument, Codable, Sendable {
  static let currentFormatVersion = 1

  var formatVersion = currentFormatVersion
  package var changeRecommended = false
  package var rangeFactorsChanged = false
  /// Whether the run was like the app, and refutes no threshold that is in force.
  package var fitForApp = false
  /// Whether the run was like the app, so that the advice holds for it.
  package var likeTheApp: Bool?
  /// The bands that the test garments refute at the thresholds in force.
  package var refuted: [Band]?
  package var findings: [Band: String] = [:]

  package init() {}
}
