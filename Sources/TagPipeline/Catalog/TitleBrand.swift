extension Catalog {
  /// What sellers put before the brand.
  private static let openers = Lexicon(
    listing:
      "nwt|nwot|nib|bnwt|euc|guc|new|vintage|vtg|rare|authentic|men|mens|women|womens|s|boys|girls|kids|ladies"
  )

  /// Ordinary names that open a title far more often to describe the garment.
  private static let descriptions = Lexicon(
    listing: "pink|aqua|off white|polo|only|chic|tribal|scoop|single|flax|mango|fast")

  /// The first brand that a listing's title names; an ordinary word counts only as the title's opening.
  public func brand(inTitle title: String) -> Brand? {
    let text = TagText(title)
    var (opening, isAtOpening) = (Int?.none, true)
    for token in text.tokens where !token.continuesWord {
      let match = spellings.lexicon.longestMatch(startOf: text.bytes[token.bytes.lowerBound...]) {
        text.isBoundary($0.range.upperBound)
      }
      if let match {
        if !match.value.isOrdinary { return brand(at: match.value.entry) }
        if isAtOpening, match.value.kind != .productLine, !Self.descriptions.contains(text.bytes[match.range])
        {
          opening = match.value.entry
        }
      }
      isAtOpening = isAtOpening && Self.openers.contains(text.bytes[token.bytes])
    }
    return opening.map(brand(at:))
  }
}
