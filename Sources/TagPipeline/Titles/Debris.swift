import Foundation

/// What scrapers and exports leave in a listing's text.
enum Debris {
  /// What a results page prints beside a title, often with no space between.
  private static let openingLabels = [
    "new listing", "newlisting", "sponsored", "details about", "new low price",
  ].map { Array($0.utf8) }
  private static let closingLabels = ["opens in a new window or tab", "opens in a new tab", "| ebay"].map {
    Array($0.utf8)
  }

  private static let entities: [String: Unicode.Scalar] = [
    "amp": "&", "quot": "\"", "apos": "'", "lsquo": "'", "rsquo": "'", "ldquo": "\"", "rdquo": "\"",
    "lt": "<", "gt": ">", "nbsp": " ", "ndash": "–", "mdash": "—", "reg": "®", "trade": "™", "copy": "©",
    "times": "×", "plus": "+", "hellip": "…", "bull": "•", "middot": "·", "szlig": "ß",
  ]
  private static let accents = [
    "acute": "\u{301}", "grave": "\u{300}", "circ": "\u{302}", "tilde": "\u{303}", "uml": "\u{308}",
    "ring": "\u{30A}", "cedil": "\u{327}", "slash": "",
  ]
  private static let longestEntity = 10
  /// Text is escaped again by each program that it passes through.
  private static let deepestEscaping = 3

  /// The text as its seller typed it: `New ListingH&amp;M` gives `H&M`.
  static func removed(from text: String) -> String {
    guard mayHoldDebris(text) else { return text }
    var text = text
    if !text.utf8.allSatisfy(\.isASCII) {
      text.unicodeScalars.removeAll { $0.properties.generalCategory == .format }
    }
    for _ in 0..<deepestEscaping where text.utf8.contains(where: opensEscape) { text = unescaped(text) }
    if text.utf8.contains(UInt8(ascii: ">")) { text = withoutTags(text) }
    if hasBlankEnd(text) { text = text.trimmingCharacters(in: .whitespacesAndNewlines) }
    return withoutLabels(text)
  }

  /// Whether any step could change the text. Few titles hold debris, and this costs less than the steps.
  private static func mayHoldDebris(_ text: String) -> Bool {
    var text = text
    return text.withUTF8 { bytes in
      guard let first = bytes.first, let last = bytes.last else { return false }
      if isBlank(first) || isBlank(last) { return true }
      if bytes.contains(where: { !$0.isASCII || opensEscape($0) || $0 == UInt8(ascii: ">") }) { return true }
      return openingLabels.contains { bytes.starts(with: $0, by: isSameLetter) }
        || closingLabels.contains { bytes.suffix($0.count).elementsEqual($0, by: isSameLetter) }
    }
  }

  private static func withoutLabels(_ text: String) -> String {
    var text = text
    while let label = openingLabels.first(where: { text.utf8.starts(with: $0, by: isSameLetter) }) {
      text = String(text.dropFirst(label.count).drop(while: \.isWhitespace))
    }
    for label in closingLabels where text.utf8.suffix(label.count).elementsEqual(label, by: isSameLetter) {
      text = String(text.dropLast(label.count))
    }
    return text
  }

  private static func hasBlankEnd(_ text: String) -> Bool {
    guard let first = text.utf8.first, let last = text.utf8.last else { return false }
    return isBlank(first) || isBlank(last)
  }

  private static func isBlank(_ byte: UInt8) -> Bool { byte <= .space }

  private static func isSameLetter(_ byte: UInt8, _ lowercase: UInt8) -> Bool {
    byte == lowercase || byte.foldedASCII == lowercase
  }

  private static func opensEscape(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "&") || byte == UInt8(ascii: "\\") || byte == UInt8(ascii: "%")
  }

  private static func withoutTags(_ text: String) -> String {
    text.replacingOccurrences(of: "</?[A-Za-z][^<>]{0,200}>", with: " ", options: .regularExpression)
  }

  private static func unescaped(_ text: String) -> String {
    var plain = ""
    var rest = text[...]
    while let first = rest.first {
      let escape = escape(opening: rest)
      plain += escape?.meaning ?? String(first)
      rest = rest.dropFirst(escape?.length ?? 1)
    }
    return plain
  }

  /// An escape of HTML, JSON or a web address, and the number of characters that it takes.
  private static func escape(opening text: Substring) -> (meaning: String, length: Int)? {
    switch text.first {
    case "&":
      let name = text.dropFirst().prefix(longestEntity).prefix { $0.isLetter || $0.isNumber || $0 == "#" }
      let isClosed = text.dropFirst(name.count + 1).first == ";"
      guard isClosed || name == "amp", let character = character(named: name.lowercased()) else { return nil }
      return (character, name.count + (isClosed ? 2 : 1))
    case "\\" where text.hasPrefix("\\u"):
      return character(numbered: text.dropFirst(2).prefix(4), radix: 16).map { ($0, 6) }
    case "%" where ["%20", "%26", "%27"].contains(text.prefix(3)):
      return character(numbered: text.dropFirst().prefix(2), radix: 16).map { ($0, 3) }
    default: return nil
    }
  }

  private static func character(named name: String) -> String? {
    if name.hasPrefix("#x") { return character(numbered: name.dropFirst(2), radix: 16) }
    if name.hasPrefix("#") { return character(numbered: name.dropFirst(), radix: 10) }
    if let entity = entities[name] { return String(entity) }
    // `eacute` is a letter and the name of its accent.
    return accents[String(name.dropFirst())].map { name.prefix(1) + $0 }
  }

  private static func character(numbered digits: Substring, radix: Int) -> String? {
    UInt32(digits, radix: radix).flatMap(Unicode.Scalar.init).map(String.init)
  }
}
