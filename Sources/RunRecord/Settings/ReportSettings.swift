import TagPipeline

/// What the reports hold.
package struct ReportSettings: Codable, Sendable {
  /// The most samples that the report shows one by one.
  package var shownSamples = 400

  package init() {}

  var requirements: [SettingRequirement] { [.within("report.shownSamples", shownSamples, 0...5000)] }
}
