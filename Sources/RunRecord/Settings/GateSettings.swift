import TagPipeline

/// When a change fails the pull-request gate.
package struct GateSettings: Codable, Sendable {
  package init() {}

  var requirements: [SettingRequirement] { [] }
}
