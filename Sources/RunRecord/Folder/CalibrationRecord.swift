import TagPipeline

/// calibration.json: the outcome, for scripts.
package struct CalibrationRecord: VersionedDocument, Codable, Sendable {
  static let currentFormatVersion = 1

  var formatVersion = currentFormatVersion
  package var changeRecommended = false
  package var rangeFactorsChanged = false
  package var fitForApp = false
  package var findings: [Band: String] = [:]

  package init() {}
}
