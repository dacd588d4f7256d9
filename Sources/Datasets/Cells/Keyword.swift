import Foundation
import Tables
import TagPipeline

extension String {
  /// The form in which a keyword compares: without case, width, accents and punctuation.
  var keyword: String { narrowed.folded }

  /// The text with full-width digits and letters, and typographic dashes and apostrophes, as ASCII.
  var narrowed: String {
    guard !isASCII else { return self }
    let characters = precomposedStringWithCompatibilityMapping.map { character -> Character in
      switch character {
      case "−", "–", "‐": "-"
      case "’": "'"
      default: character
      }
    }
    return String(characters)
  }
}

extension Bool {
  /// A box as people tick it, or as a spreadsheet writes it in the commoner languages.
  init?(cell: String) {
    if let plain = Bool(cell) {
      self = plain
    } else if ["✓", "✔", "✔️", "☑", "✅"].contains(cell) {
      self = true
    } else if cell.utf8.first?.isDigit == true {
      guard let value = WrittenNumber(cell)?.readings.value(under: nil), value == 0 || value == 1 else {
        return nil
      }
      self = value == 1
    } else {
      switch cell.keyword {
      case "true", "1", "yes", "y", "t", "x", "wahr", "vrai", "verdadero": self = true
      case "false", "0", "no", "n", "f", "falsch", "faux", "falso": self = false
      default: return nil
      }
    }
  }
}
