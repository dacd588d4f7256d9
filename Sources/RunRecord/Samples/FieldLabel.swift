/// What a dataset says that a field should be.
package struct FieldLabel: Codable, Hashable, Sendable {
  /// The cell as written.
  package let text: String
  /// The normalised answers that are right.
  package let keys: [String]
  /// Whether saying nothing is right: the cell holds `none`.
  package let acceptsNoClaim: Bool

  package init(text: String, keys: [String], acceptsNoClaim: Bool) {
    self.text = text
    self.keys = keys
    self.acceptsNoClaim = acceptsNoClaim
  }

  /// Reads a cell such as `M`, `none` or `Gap|Old Navy`.
  package init(_ text: String, key: (String) -> String) {
    let choices = Self.choices(in: text)
    let keys = choices.filter { !Self.isNone($0) }.map(key)
    self.init(text: text, keys: keys, acceptsNoClaim: choices.contains(where: Self.isNone))
  }

  /// The values that the cell names, as written.
  package var values: [String] { Self.choices(in: text).filter { !Self.isNone($0) } }

  /// Whether the photo shows a value, so that there is something to read.
  package var isShown: Bool { !keys.isEmpty }

  package func accepts(_ answer: FieldAnswer?) -> Bool {
    guard let answer else { return acceptsNoClaim }
    return keys.contains(answer.key)
  }

  private static func choices(in text: String) -> [String] {
    let choices = text.unicodeScalars.split(separator: "|").map { choice in
      choice.split { $0.properties.isWhitespace }.map { String($0) }.joined(separator: " ")
    }
    return choices.filter { !$0.isEmpty }
  }

  private static func isNone(_ choice: String) -> Bool { choice.lowercased() == "none" }
}
