import TagPipeline

/// What the app must reach to ship.
package struct LaunchGates: Codable, Sendable {
  package init() {}

  var requirements: [SettingRequirement] { [] }
}
