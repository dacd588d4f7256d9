import Foundation

extension String {
  /// Letters that do not decompose into a plain letter and an accent.
  private static let plainLetters: [Unicode.Scalar: String] = [
    "ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i",
    "ŧ": "t", "’": "'", "ʼ": "'", "®": " ", "™": " ", "º": " ", "ª": " ", "½": ".5", "×": "x", "–": "-",
  ]

  /// The letters and digits alone, in lower case and without accents.
  package var spelling: String {
    var letters = plain.unicodeScalars
    letters.removeAll { !$0.isPartOfWord }
    return String(letters)
  }

  /// The spelling of each word; an apostrophe does not part words.
  var spelledWords: [String] {
    let words = plain.unicodeScalars.split { !$0.isPartOfWord && $0 != "'" }
    return words.map { String($0).spelling }.filter { !$0.isEmpty }
  }

  /// The words and the numbers, apart even where they touch; a number keeps its decimals.
  var terms: [String] {
    let scalars = Array(plain.unicodeScalars.filter { $0 != "'" })
    var terms: [String] = []
    var wasNumber: Bool?
    for (index, scalar) in scalars.enumerated() {
      let precedesDigit = index + 1 < scalars.count && scalars[index + 1].isDigit
      let isDecimalMark = scalar == "." && wasNumber == true && precedesDigit
      guard scalar.isPartOfWord || isDecimalMark else {
        wasNumber = nil
        continue
      }
      let isNumber = scalar.isDigit || isDecimalMark
      if isNumber != wasNumber { terms.append("") }
      terms[terms.count - 1].unicodeScalars.append(scalar)
      wasNumber = isNumber
    }
    return terms
  }

  /// The value of a term that is a number.
  var number: Double? { unicodeScalars.first?.isDigit == true ? Double(self) : nil }

  /// The text in lower case and without accents, with its punctuation.
  private var plain: String {
    guard !utf8.allSatisfy(Unicode.ASCII.isASCII) else { return lowercased() }
    func replacingOddLetters(_ text: String) -> String {
      text.unicodeScalars.map { Self.plainLetters[$0] ?? String($0) }.joined()
    }
    // They are replaced before decomposing too, which would turn ™ into letters.
    let decomposed = replacingOddLetters(self).decomposedStringWithCompatibilityMapping
    var scalars = decomposed.lowercased().unicodeScalars
    scalars.removeAll { $0.isLatinAccent }
    return replacingOddLetters(String(scalars)).precomposedStringWithCanonicalMapping
  }
}

extension Unicode.Scalar {
  fileprivate var isDigit: Bool { ("0"..."9").contains(self) }

  fileprivate var isLatinAccent: Bool { ("\u{300}"..."\u{36F}").contains(self) }

  fileprivate var isPartOfWord: Bool {
    guard !isASCII else { return isDigit || ("a"..."z").contains(self) }
    switch properties.generalCategory {
    case .lowercaseLetter, .uppercaseLetter, .otherLetter, .spacingMark, .decimalNumber: return true
    default: return false
    }
  }
}
