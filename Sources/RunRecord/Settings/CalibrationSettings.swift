import TagPipeline

/// What `calibrate` aims for.
package struct CalibrationSettings: Codable, Sendable {
  package init() {}

  var requirements: [SettingRequirement] { [] }
}
