import Foundation

/// What each output class of the recognition model writes.
struct Alphabet: Equatable {
  /// The code points of Latin letters with any accent, digits and punctuation.
  private static let latinBlocks: [ClosedRange<UInt32>] = [0...0x024F, 0x1E00...0x1EFF, 0x2000...0x218F]

  /// The first class is the blank between characters, and the last is the space.
  private let symbols: [String]

  var count: Int { symbols.count }

  /// Reads the model's own list, which has one character a line.
  init(lines: String) {
    self.init(characters: Self.lines(of: lines))
  }

  /// Reads the `character_dict` list of a PaddleOCR `inference.yml`, if it has one.
  init?(configuration: String) {
    // Bytes, since a combining mark joins the space before it into one Character.
    let lines = Self.lines(of: configuration).map { Array($0.utf8.drop { $0 == UInt8(ascii: " ") }) }
    guard let heading = lines.firstIndex(where: { $0.starts(with: "character_dict:".utf8) }) else {
      return nil
    }
    let items = lines[(heading + 1)...].prefix { $0.first == UInt8(ascii: "-") }
    guard !items.isEmpty else { return nil }
    self.init(characters: items.map { Self.unquoted($0.dropFirst(2)) })
  }

  private init(characters: [String]) {
    self.init(symbols: [""] + characters + [" "])
  }

  private init(symbols: [String]) {
    self.symbols = symbols
  }

  func keeping(classes: [Int]) -> Alphabet { Alphabet(symbols: classes.map { symbols[$0] }) }

  /// Whether a class writes something that belongs in Latin text, as the blank and the space do.
  func isLatin(_ index: Int) -> Bool {
    symbols[index].unicodeScalars.allSatisfy { scalar in
      Self.latinBlocks.contains { $0.contains(scalar.value) }
    }
  }

  /// The symbol of a class, with wide and circled forms of ASCII characters made plain.
  subscript(index: Int) -> String {
    guard symbols[index].utf8.count > 1 else { return symbols[index] }
    let plain = symbols[index].precomposedStringWithCompatibilityMapping
    return plain.utf8.count == 1 ? plain : symbols[index]
  }

  private static func lines(of text: String) -> [String] {
    text.utf8.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
      .map { String(decoding: $0, as: UTF8.self) }
  }

  /// The value of a YAML scalar that stands for one character.
  private static func unquoted(_ scalar: ArraySlice<UInt8>) -> String {
    let inner = String(decoding: scalar.dropFirst().dropLast(), as: UTF8.self)
    switch scalar.first {
    case UInt8(ascii: "'"):
      return inner == "''" ? "'" : inner
    case UInt8(ascii: "\"") where inner.utf8.first == UInt8(ascii: "\\"):
      let code = UInt32(inner.dropFirst(2), radix: 16).flatMap(Unicode.Scalar.init)
      return code.map(String.init) ?? (inner == "\\_" ? "\u{A0}" : String(inner.dropFirst()))
    case UInt8(ascii: "\""):
      return inner
    default:
      return String(decoding: scalar, as: UTF8.self)
    }
  }
}
