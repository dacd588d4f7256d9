import TagPipeline

/// What the pipeline claimed for a field.
package struct FieldAnswer: Codable, Hashable, Sendable {
  package var text: String
  /// The text normalised for comparing.
  package var key: String

  package init(text: String, key: String) {
    self.text = text
    self.key = key
  }
}

/// What a dataset says that a field should be.
package struct FieldLabel: Codable, Hashable, Sendable {
  /// The cell as written.
  package var text: String
  /// The normalised answers that are right.
  package var keys: [String]
  /// Whether saying nothing is right: the cell holds `none`.
  package var acceptsNoClaim: Bool

  /// Reads a cell such as `M`, `none` or `Gap|Old Navy`.
  package init(_ text: String, key: (String) -> String) {
    self.text = text
    let choices = Self.choices(in: text)
    acceptsNoClaim = choices.contains(where: Self.isNone)
    keys = choices.filter { !Self.isNone($0) }.map(key)
  }

  /// The values that the cell names, as written.
  package var values: [String] { Self.choices(in: text).filter { !Self.isNone($0) } }

  /// Whether the photo shows a value, so that there is something to read.
  package var isShown: Bool { !keys.isEmpty }

  package func accepts(_ answer: FieldAnswer?) -> Bool {
    answer.map { keys.contains($0.key) } ?? acceptsNoClaim
  }

  private static func choices(in text: String) -> [String] {
    text.split(separator: "|").map { $0.split(whereSeparator: \.isWhitespace).joined(separator: " ") }
      .filter { !$0.isEmpty }
  }

  private static func isNone(_ choice: String) -> Bool { choice.lowercased() == "none" }
}
