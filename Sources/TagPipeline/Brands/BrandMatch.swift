/// A spelling of the catalog and the bytes of a tag that it fits.
typealias BrandMatch = Lexicon<BrandSpellings.Spelling>.Match

extension BrandMatch {
  /// From this length on, a name inside a longer word is no accident.
  static let unmistakableLength = 8
  /// The edits that other letters in its words cost a name.
  static let strayCost = 0.5

  /// Whether it is a short name with a whole letter wrong.
  var isGuess: Bool { edits >= 1 && length < Self.unmistakableLength }
}

extension TagText {
  /// What may share a line with a wordmark.
  private static let companions = Lexicon(
    listing: """
      r|tm|by|the|inc|co|ltd|est|since|www|com|brand|jeans|denim|sport|golf|kids|men|mens|women|womens|woman|usa
      collection|outlet|factory|petite|size|xs|s|m|l|xl|xxl|authentic|apparel|clothing
      """)
  private static let mostCompanions = 3
  private static let companionYears = 1800...2100

  /// Whether a match begins and ends where words do, and fills its lines if it has several.
  func isWellPlaced(_ match: BrandMatch) -> Bool {
    let tokens = tokenRange(of: match.range)
    let stray = byteRange(ofTokens: tokens).count - match.range.count
    if lineRange(ofTokens: tokens).count > 1 {
      return !match.isAbbreviation && stray <= 1 && standsAlone(tokens)
    }
    if stray == 0 { return self.tokens[tokens.lowerBound].before != .apostrophe }
    return !match.value.isOrdinary && match.length >= BrandMatch.unmistakableLength
  }

  /// The match with half an edit more if its words hold other letters too.
  func withStrayBytes(_ match: BrandMatch) -> BrandMatch {
    var match = match
    if !isWholeWords(match.range) { match.edits += BrandMatch.strayCost }
    return match
  }

  /// Whether the tokens share their lines with little, and nothing that a wordmark would not.
  func standsAlone(_ tokens: Range<Int>) -> Bool {
    let lines = lineRange(ofTokens: tokens)
    let all = lineTokens[lines.lowerBound].lowerBound..<lineTokens[lines.upperBound].upperBound
    return all.count - tokens.count <= Self.mostCompanions
      && all.allSatisfy { tokens.contains($0) || isCompanion($0) }
  }

  private func isCompanion(_ token: Int) -> Bool {
    let isYear = number(token).map(Self.companionYears.contains) ?? false
    return isYear || Self.companions.contains(self[token])
  }
}
