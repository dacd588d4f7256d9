import Foundation

/// The words of a column's header, in lower case: `soldPrice (USD)` is sold, price and usd.
package struct Header: Sendable {
  /// A shorter word is part of too many others.
  private static let shortestStem = 4

  package let words: [String]

  package init(_ text: String) {
    var words = [""]
    var followsLowercase = false
    for character in text.isASCII ? text : text.precomposedStringWithCompatibilityMapping {
      let isInWord = character.isLetter || character.isNumber
      if !isInWord || (followsLowercase && character.isUppercase) { words.append("") }
      if isInWord { words[words.count - 1] += character.lowercased() }
      if character == "#" { words += ["number", ""] }
      followsLowercase = character.isLowercase
    }
    self.words = words.filter { !$0.isEmpty }
  }

  /// The words run together, which is equal for all spellings of one name.
  package var key: String { words.joined() }

  /// Whether a word is one of these `stems`, which have spaces between them, or starts or ends with one.
  package func mentions(_ stems: String) -> Bool {
    stems.split(whereSeparator: \.isWhitespace).contains { stem in
      words.contains { word in
        guard stem.count >= Self.shortestStem else { return word == stem || word == stem + "s" }
        return word.hasPrefix(stem) || word.hasSuffix(stem)
      }
    }
  }
}
