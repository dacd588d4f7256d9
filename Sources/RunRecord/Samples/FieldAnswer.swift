/// What the pipeline claimed for a field. It is an object, so that the records with one answer can share it.
package final class FieldAnswer: Codable, Sendable {
  package let text: String
  /// The text normalised for comparing.
  package let key: String

  package init(text: String, key: String) {
    self.text = text
    self.key = key
  }
}

extension FieldAnswer: Hashable {
  package static func == (first: FieldAnswer, second: FieldAnswer) -> Bool {
    first === second || (first.text == second.text && first.key == second.key)
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(text) }
}
