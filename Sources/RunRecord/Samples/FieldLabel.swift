/// What a dataset says that a field should be. It is an object, so that the records with one label can share it.
package final class FieldLabel: Codable, Sendable {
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
  package convenience init(_ text: String, key: (String) -> String) {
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
    guard !isOneTidyChoice(text) else { return [text] }
    let choices = text.split(separator: "|").map { choice in
      choice.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
    return choices.filter { !$0.isEmpty }
  }

  /// Whether the cell is plain words with single spaces between them, as nearly all are.
  private static func isOneTidyChoice(_ text: String) -> Bool {
    let space = UInt8(ascii: " ")
    var previous = space
    for byte in text.utf8 {
      let isPlain = (space...UInt8(ascii: "z")).contains(byte)
      let isSpareSpace = byte == space && previous == space
      guard isPlain, !isSpareSpace else { return false }
      previous = byte
    }
    return previous != space
  }

  private static func isNone(_ choice: String) -> Bool { choice.lowercased() == "none" }
}

extension FieldLabel: Hashable {
  package static func == (first: FieldLabel, second: FieldLabel) -> Bool {
    guard first !== second else { return true }
    return first.text == second.text && first.keys == second.keys
      && first.acceptsNoClaim == second.acceptsNoClaim
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(text) }
}
