import TagPipeline

/// What the reports hold.
package struct ReportSettings: Codable, Sendable {
  /// The most samples that the report shows one by one.
  package var shownSamples = 400
  /// The columns of the labels file by which results are broken down. No other leaves that file.
  package var slices = [
    "garment", "condition", "quality", "brand_visible", "split", "tag_kind", "store", "source",
  ]

  package init() {}

  var requirements: [SettingRequirement] { [.within("report.shownSamples", shownSamples, 0...5000)] }
}
