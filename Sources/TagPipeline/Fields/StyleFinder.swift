/// Finds the style number of a tag.
enum StyleFinder {
  private static let labels = Lexicon(listing: "style|style no|style number|style code|style num|sty|sty no")
  private static let registers = Lexicon(listing: "RN|CA")
  private static let codeLengths = 3...20
  /// The most runs of letters or digits in a code such as `AB-1234-C`.
  private static let mostTokens = 8

  /// The first code with a digit in it that follows `STYLE`, as read.
  static func styleNumber(in text: TagText) -> String? {
    for label in text.phrases(in: labels) {
      if let code = code(at: text.tokenRange(of: label.range).upperBound, in: text) { return code }
    }
    return nil
  }

  private static func code(at start: Int, in text: TagText) -> String? {
    guard start < text.tokens.count, !text.has(registers, at: start) else { return nil }
    var end = start + 1
    while end - start < mostTokens, text.marks(before: end).isSubset(of: .dash) { end += 1 }
    let code = text[start..<end]
    let isShare = text.tokens[end - 1].after.contains(.percent)
    guard codeLengths.contains(code.count), code.contains(where: \.isDigit), !isShare
    else { return nil }
    return text.asRead(start..<end)
  }
}
