/// What the pipeline claimed for a field.
package struct FieldAnswer: Codable, Hashable, Sendable {
  package let text: String
  /// The text normalised for comparing.
  package let key: String

  package init(text: String, key: String) {
    self.text = text
    self.key = key
  }
}
