/// A run of letters or of digits in a tag's text.
struct Token {
  enum Kind { case letters, digits, otherScript }

  let kind: Kind
  /// The position of the token's line in the transcript.
  let line: Int
  /// Where the token lies in `TagText.bytes`.
  var bytes: Range<Int>
  /// Where the token lies among its line's characters.
  var characters: Range<Int>
  var hasLowercase = false
  /// What stands between the token before and this one.
  let before: Marks
  /// What stands between this token and the next, up to the line's end.
  var after: Marks = []

  /// Whether nothing parts it from the token before, as with the digits of `RN54023`.
  var isGlued: Bool { before.isEmpty }
  /// Whether it continues a word, as the `S` of `MEN'S` does.
  var continuesWord: Bool { before.isSubset(of: .apostrophe) }
}

/// The spaces and punctuation between two tokens.
struct Marks: OptionSet {
  let rawValue: UInt32

  static let space = Marks(rawValue: 1 << 0)
  static let newline = Marks(rawValue: 1 << 1)
  static let slash = Marks(rawValue: 1 << 2)
  static let dash = Marks(rawValue: 1 << 3)
  static let point = Marks(rawValue: 1 << 4)
  static let percent = Marks(rawValue: 1 << 5)
  static let apostrophe = Marks(rawValue: 1 << 6)
  static let opening = Marks(rawValue: 1 << 7)
  static let hash = Marks(rawValue: 1 << 8)
  static let degree = Marks(rawValue: 1 << 9)
  static let currency = Marks(rawValue: 1 << 10)
  static let half = Marks(rawValue: 1 << 11)
  static let times = Marks(rawValue: 1 << 12)
  static let ampersand = Marks(rawValue: 1 << 13)
  static let comma = Marks(rawValue: 1 << 14)
  static let colon = Marks(rawValue: 1 << 15)
  static let trademark = Marks(rawValue: 1 << 16)
  /// What ends a question or an exclamation.
  static let outcry = Marks(rawValue: 1 << 17)
  static let other = Marks(rawValue: 1 << 18)

  /// Whether it is all that parts the whole from the fraction, as in `7.5` and `7,5`.
  var isDecimalMark: Bool { self == .point || self == .comma }

  func contains(anyOf others: Marks) -> Bool { !isDisjoint(with: others) }
}

extension Marks {
  init(_ scalar: Unicode.Scalar) {
    switch scalar {
    case " ", "\t", "\u{A0}", "\u{3000}": self = .space
    case "/", "|", "\\", "／": self = .slash
    case "-", "‐", "‑", "–", "—": self = .dash
    case ".": self = .point
    case ",", "，": self = .comma
    case ":", "：": self = .colon
    case "®", "™": self = .trademark
    case "!", "?": self = .outcry
    case "%", "％", "‰": self = .percent
    case "(", "[", "（": self = .opening
    case "#", "№": self = .hash
    case "°", "º", "℃": self = .degree
    case "$", "€", "£", "¥": self = .currency
    case "½": self = .half
    case "×", "*": self = .times
    case "&", "+": self = .ampersand
    default: self = Folding.isApostrophe(scalar) ? .apostrophe : .other
    }
  }
}
