/// A listing's title as folded words, with what stands between them.
struct TitleText {
  /// What parts a word from the one before, from the least to the most.
  enum Gap: Comparable {
    /// Nothing but an apostrophe, a change between letters and digits, or one to a capital.
    case glued
    case space
    /// As in `Lululemon-inspired`.
    case hyphen
    /// `&`, `+`, `×` or `/`.
    case link
    /// Punctuation that ends a phrase, and the title's two ends.
    case stop
  }

  private struct Word {
    var bytes: Range<Int>
    var gap: Gap
    var hasLowercase = false
  }

  /// Marketplaces allow a few hundred characters. The rules compare words in pairs, so the rest is not read.
  static let longestTitle = 1000
  private static let longestPhrase = 4

  /// The letters and digits of all the words, as `Folding` gives them.
  private(set) var bytes: [UInt8] = []
  private var words: [Word] = []

  init(_ title: String) {
    bytes.reserveCapacity(title.utf8.count)
    var gap: Gap? = .stop
    var wasLowercase = false
    for scalar in title.unicodeScalars.prefix(Self.longestTitle) {
      let start = bytes.count
      guard Folding.append(scalar, to: &bytes) else {
        gap = Self.gap(gap, widenedBy: scalar)
        continue
      }
      // An accent folds to nothing.
      guard bytes.count > start else { continue }

      let isNewCapital = wasLowercase && scalar.isUppercaseASCII
      let continuesWord = gap == nil && bytes[start].isDigit == bytes[start - 1].isDigit && !isNewCapital
      if continuesWord {
        words[count - 1].bytes = words[count - 1].bytes.lowerBound..<bytes.count
      } else {
        words.append(Word(bytes: start..<bytes.count, gap: gap ?? .glued))
      }
      wasLowercase = scalar.isLowercaseASCII
      if wasLowercase { words[count - 1].hasLowercase = true }
      gap = nil
    }
  }

  var count: Int { words.count }
  var indices: Range<Int> { words.indices }

  /// The word at an index; empty outside the title.
  subscript(index: Int) -> String {
    indices.contains(index) ? String(decoding: bytes[words[index].bytes], as: UTF8.self) : ""
  }

  func gap(before index: Int) -> Gap { indices.contains(index) ? words[index].gap : .stop }

  func isNumber(_ index: Int) -> Bool {
    indices.contains(index) && bytes[words[index].bytes.lowerBound].isDigit
  }

  /// Whether these words are in capitals, in a title that is not.
  func standOut(_ range: Range<Int>) -> Bool {
    !words[range].contains(where: \.hasLowercase) && words.contains(where: \.hasLowercase)
  }

  /// The longest spelling made of whole words from `start` on, and the index after it.
  func match<Value>(_ lexicon: Lexicon<Value>, from start: Int) -> (value: Value, end: Int)? {
    guard indices.contains(start) else { return nil }
    var end = start
    var longestEnd = start
    let match = lexicon.longestMatch(startOf: bytes[words[start].bytes.lowerBound...]) { match in
      while words[end].bytes.upperBound < match.range.upperBound { end += 1 }
      guard words[end].bytes.upperBound == match.range.upperBound else { return false }
      longestEnd = end + 1
      return true
    }
    return match.map { ($0.value, longestEnd) }
  }

  /// Whether one of the phrases begins at `start`.
  func has(_ phrases: Lexicon<Void>, from start: Int) -> Bool { match(phrases, from: start) != nil }

  /// Whether one of the phrases, of at most `longestPhrase` words, ends just before `end`.
  func has(_ phrases: Lexicon<Void>, before end: Int) -> Bool {
    (max(end - Self.longestPhrase, 0)..<end).contains { phrases.contains(spelling(of: $0..<end)) }
  }

  /// The bytes of some words, of which there must be one or more.
  func spelling(of range: Range<Int>) -> ArraySlice<UInt8> {
    bytes[words[range.lowerBound].bytes.lowerBound..<words[range.upperBound - 1].bytes.upperBound]
  }

  private static func gap(_ gap: Gap?, widenedBy mark: Unicode.Scalar) -> Gap {
    let own: Gap =
      switch mark {
      case " ", "\t", "\u{A0}", "_", "®", "™", "\"", "“", "”": .space
      case "-", "‐", "‑": .hyphen
      case "&", "+", "×", "/": .link
      default: Folding.isApostrophe(mark) ? .glued : .stop
      }
    guard let gap else { return own }
    // A hyphen with a space beside it is a dash.
    let isDash = min(gap, own) == .space && max(gap, own) == .hyphen
    return isDash ? .stop : max(gap, own)
  }
}
