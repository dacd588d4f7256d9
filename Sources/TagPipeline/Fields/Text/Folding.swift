import Foundation

extension String {
  /// The letters and digits alone, in lower case and without accents: `Levi's` and `LEVIS` both give `levis`.
  package var folded: String { String(decoding: foldedBytes, as: UTF8.self) }

  /// The folded words; an apostrophe stays inside its word, and any other mark parts two words.
  package var foldedWords: [String] {
    var bytes: [UInt8] = []
    for scalar in unicodeScalars where !Folding.isApostrophe(scalar) {
      if !Folding.append(scalar, to: &bytes) { bytes.append(.space) }
    }
    return bytes.split(separator: .space).map { String(decoding: $0, as: UTF8.self) }
  }

  var foldedBytes: [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(utf8.count)
    for scalar in unicodeScalars { Folding.append(scalar, to: &bytes) }
    return bytes
  }
}

/// Reduces characters to the form in which spellings are compared.
enum Folding {
  /// Appends the scalar's folded form and says whether it belongs to a word.
  @discardableResult @inline(__always)
  static func append(_ scalar: Unicode.Scalar, to bytes: inout [UInt8]) -> Bool {
    guard scalar.isASCII else { return appendBeyondASCII(scalar, to: &bytes) }
    let byte = UInt8(truncatingIfNeeded: scalar.value)
    guard let folded = byte.foldedASCII else { return false }
    bytes.append(folded)
    return true
  }

  static func isApostrophe(_ scalar: Unicode.Scalar) -> Bool {
    scalar == "'" || scalar == "’" || scalar == "‘" || scalar == "`" || scalar == "´" || scalar == "ʼ"
  }

  /// The plain letter of each scalar from U+00C0 to U+017F, or `*` where there is no single one.
  private static let latin = Array(
    """
    aaaaaa*ceeeeiiiidnooooo*ouuuuy**aaaaaa*ceeeeiiiidnooooo*ouuuuy*y\
    aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii**jjkkkllllllllll\
    nnnnnnnnnoooooo**rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs
    """.utf8)

  private static let latinStart = 0xC0

  private static let ligatures: [Unicode.Scalar: String] = [
    "ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ĳ": "ij",
  ]

  private static func appendBeyondASCII(_ scalar: Unicode.Scalar, to bytes: inout [UInt8]) -> Bool {
    let offset = Int(scalar.value) - latinStart
    if latin.indices.contains(offset), latin[offset].isLetter {
      bytes.append(latin[offset])
      return true
    }
    switch scalar.properties.generalCategory {
    case .nonspacingMark: return true
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .decimalNumber:
      let decomposed = String(scalar).decomposedStringWithCompatibilityMapping.lowercased()
      for plain in decomposed.unicodeScalars where plain.properties.generalCategory != .nonspacingMark {
        bytes += (ligatures[plain] ?? String(plain)).utf8
      }
      return true
    case .otherLetter, .spacingMark:
      guard scalar != "º", scalar != "ª" else { return false }
      bytes += String(scalar).utf8
      return true
    default: return false
    }
  }
}

extension UInt8 {
  static let space = UInt8(ascii: " ")

  /// The bit by which a small ASCII letter differs from its capital.
  private static let lowercaseBit: UInt8 = 0x20

  var isASCII: Bool { Unicode.ASCII.isASCII(self) }
  var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  /// Whether this is a letter of folded ASCII text.
  var isLetter: Bool { self &- UInt8(ascii: "a") < 26 }

  /// An ASCII digit as it is and a letter in lower case; `nil` for any other byte.
  var foldedASCII: UInt8? {
    let lowercase = self | Self.lowercaseBit
    if lowercase.isLetter { return lowercase }
    return isDigit ? self : nil
  }
}

extension Unicode.Scalar {
  var isLowercaseASCII: Bool { ("a"..."z").contains(self) }
  var isUppercaseASCII: Bool { ("A"..."Z").contains(self) }
}
