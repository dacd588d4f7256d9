import Foundation

/// The part of a number format that shows positive numbers, taken apart: `"kr" #,##0.00` is `kr ` and its figures.
struct FormatCode {
  private static let longest = 255
  /// The locales, by Windows number and by region, whose `$` is not the US dollar.
  private static let localesOfDollars: [String: [Substring]] = [
    "CAD": ["1009", "c0c", "ca"], "AUD": ["c09", "au"], "NZD": ["1409", "481", "nz"],
    "SGD": ["1004", "4809", "sg"], "HKD": ["c04", "3c09", "hk"], "MXN": ["80a", "mx"],
    "ARS": ["2c0a", "ar"], "CLP": ["340a", "cl"], "COP": ["240a", "co"], "TWD": ["404", "tw"],
  ]

  private(set) var prefix = ""
  /// The digit placeholders and the percent sign; empty for a date, a time or text.
  private(set) var figures = ""
  private(set) var suffix = ""
  /// The letters that are not quoted, in lower case.
  private var bareLetters = ""

  var showsDay: Bool { bareLetters.contains(where: "yd".contains) }

  init(_ code: String) {
    var rest = code.prefix(Self.longest).replacing(/(?i)\b(general|standard)\b/, with: "#")
    while let character = rest.popFirst(), character != ";" {
      switch character {
      case "\"": add(literal: Self.take(upTo: "\"", from: &rest))
      case "[": add(literal: Self.currency(inBrackets: Self.take(upTo: "]", from: &rest)))
      case "\\": add(literal: rest.popFirst().map(String.init) ?? "")
      // Padding, as wide as the next character or made of it.
      case "_", "*": _ = rest.popFirst()
      case "0", "#", "?", "%":
        figures.append(character)
        suffix = ""
      case ".", ",": if figures.isEmpty, !prefix.isEmpty { prefix.append(character) }
      default:
        if character.isLetter { bareLetters += character.lowercased() }
        add(literal: String(character))
      }
    }
    // The fraction of a second in `hh:mm:ss.000` is no number.
    if bareLetters.contains("ss") { figures = "" }
    if !Self.saysSomething(prefix) { prefix = "" }
    if !Self.saysSomething(suffix) { suffix = "" }
  }

  private mutating func add(literal: String) {
    if figures.isEmpty { prefix += literal } else { suffix += literal }
  }

  private static func take(upTo end: Character, from rest: inout Substring) -> String {
    let text = rest.prefix { $0 != end }
    rest = rest[text.endIndex...].dropFirst()
    return String(text)
  }

  /// The symbol in `$€-407`. Colours, conditions and bare locales give nothing.
  private static func currency(inBrackets text: String) -> String {
    guard text.hasPrefix("$") else { return "" }
    let parts = text.dropFirst().split(separator: "-", omittingEmptySubsequences: false)
    guard parts[0] == "$", let locale = parts.dropFirst().last?.lowercased().drop(while: { $0 == "0" }) else {
      return String(parts[0])
    }
    return localesOfDollars.first { $0.value.contains(locale) }?.key ?? "$"
  }

  /// Spaces, brackets and signs only lay a number out.
  private static func saysSomething(_ literal: String) -> Bool {
    literal.contains { $0.isLetter || $0.isCurrencySymbol }
  }
}
