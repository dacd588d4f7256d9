/// Finds the style number of a tag.
enum StyleFinder {
  private static let labels = Lexicon(listing: "style|style no|style number|style code|style num|sty|sty no")

  /// The first code with a digit in it that follows `STYLE`, as read.
  static func styleNumber(in text: TagText) -> String? {
    labels.matches(in: text.bytes[...]) { text.isWholeWords($0.range) }
      .lazy.compactMap { code(at: text.tokenRange(of: $0.range).upperBound, in: text) }.first
  }

  private static func code(at start: Int, in text: TagText) -> String? {
    guard start < text.tokens.count, !["rn", "ca"].contains(text.word(start)) else { return nil }
    var end = start + 1
    while end - start < 8, text.marks(before: end).isSubset(of: .dash) { end += 1 }
    let bytes = text.bytes[text.byteRange(ofTokens: start..<end)]
    guard (3...20).contains(bytes.count), bytes.contains(where: \.isDigit),
      !text.tokens[end - 1].after.contains(.percent)
    else { return nil }
    return text.asRead(start..<end)
  }
}
