/// The time that a sample spent in each stage, in milliseconds.
package struct SampleTiming: Codable, Equatable, Sendable {
  package var id: String
  /// Decoding and reading the photo, when it was read; `nil` for text.
  package var read: Double?
  /// Whether that reading was made by an earlier run.
  package var isCached = false
  /// Parsing, lookup and scoring.
  package var identify: Double?
  package var price: Double?

  package init(id: String) { self.id = id }
}
