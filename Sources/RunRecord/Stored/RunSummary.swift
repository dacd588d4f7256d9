import TagPipeline

/// summary.json: the aggregates of a run, which a history keeps after the run's samples are gone.
package struct RunSummary: VersionedDocument, Codable, Sendable {
  /// A metric's value, with the ends of its 95% interval and the number of samples behind it.
  package struct Figure: Codable, Sendable {
    package var value: Double
    package var low: Double?
    package var high: Double?
    package var count: Int

    package init(value: Double, low: Double?, high: Double?, count: Int) {
      self.value = value
      self.low = low
      self.high = high
      self.count = count
    }
  }

  static let currentFormatVersion = 1

  var formatVersion = currentFormatVersion
  /// The metrics that the run measured, by their names.
  package var metrics: [String: Figure] = [:]
  package var bandShares: [Band: Double] = [:]

  package init() {}
}
