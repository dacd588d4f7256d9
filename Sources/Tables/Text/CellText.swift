import Foundation

extension String {
  private static let firstCombiningMark: UInt32 = 0x300

  package var isASCII: Bool { utf8.allSatisfy(UTF8.isASCII) }

  /// The `tidied` values of a cell that lists them with `|` between.
  package var barSeparatedValues: [String] {
    split(separator: "|").map { String($0).tidied }.filter { !$0.isEmpty }
  }

  /// The text without what a cell hides: outer spaces, invisible characters, odd spaces and line ends,
  /// and accents stored apart from their letters.
  package var tidied: String {
    if utf8.isPlainText { return self }
    var scalars = UnicodeScalarView()
    var previous: Unicode.Scalar?
    for scalar in unicodeScalars {
      switch scalar {
      case "\0", "\u{1A}", "\u{AD}", "\u{200B}", "\u{200E}", "\u{200F}", "\u{2060}", "\u{FEFF}": break
      case "\n" where previous == "\r": break
      case "\r": scalars.append("\n")
      case "\u{A0}", "\u{2007}", "\u{2009}", "\u{202F}": scalars.append(" ")
      default: scalars.append(scalar)
      }
      previous = scalar
    }
    let text = String(scalars).trimmingCharacters(in: .whitespacesAndNewlines)
    let hasLooseAccents = scalars.contains {
      $0.value >= Self.firstCombiningMark && $0.properties.canonicalCombiningClass != .notReordered
    }
    return hasLooseAccents ? text.precomposedStringWithCanonicalMapping : text
  }
}

extension BidirectionalCollection<UInt8> {
  /// Lines of printable ASCII and accented Latin letters, without outer spaces, which need no tidying.
  var isPlainText: Bool {
    guard let first, let last else { return true }
    return first > .space && last > .space && allSatisfy(\.isPlainText)
  }
}

extension UInt8 {
  fileprivate var isPlainText: Bool {
    if UTF8.isASCII(self) { return (self >= .space && self < 0x7F) || self == .lineFeed }
    // The first bytes of U+00C0 to U+02FF, and the bytes that follow them.
    return (self >= 0xC3 && self <= 0xCB) || UTF8.isContinuation(self)
  }
}
