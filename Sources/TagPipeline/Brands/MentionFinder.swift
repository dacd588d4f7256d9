/// Finds the catalog's spellings on a tag, and judges each by how and where it is printed.
struct MentionFinder {
  private typealias Match = Lexicon<BrandSpellings.Spelling>.Match

  /// Phrases in which a brand's name is certainly an ordinary word, even across a line break.
  private static let setPhrases = Lexicon(
    listing: """
      clean only|wash only|bleach only|dry only|use only|cycle only|water only|cold only|steam only|side only
      only non chlorine|only when|only if|color pink|colour pink|color off white|colour off white|British Columbia
      District of Columbia|rights reserved|keep next|next to skin|flax linen|made in Jordan
      """)
  /// What may share a line with a wordmark.
  private static let companions = Lexicon(
    listing: """
      r|tm|by|the|inc|co|ltd|est|since|www|com|brand|jeans|denim|sport|golf|kids|men|mens|women|womens|woman|usa
      collection|outlet|factory|petite|size|xs|s|m|l|xl|xxl|rn|authentic|apparel|clothing
      """)
  /// Wordmarks are short, and a longer line is matched exactly or not at all.
  private static let longestWordmark = 28
  /// From this length on, a name inside a longer word is no accident.
  private static let unmistakableLength = 8

  let text: TagText
  let catalog: Catalog
  let settings: BrandSettings
  /// The bytes that name the country of origin.
  let origins: [Range<Int>]

  var mentions: [BrandMention] {
    var isOrdinary = [Bool](repeating: false, count: text.bytes.count)
    for range in origins + Self.setPhrases.matches(in: text.bytes[...]).map(\.range) {
      for offset in range { isOrdinary[offset] = true }
    }
    func judged(_ matches: [Match]) -> [BrandMention] {
      matches.filter { isOrdinary[$0.range].contains(false) }.map(mention)
    }
    let exact = judged(catalog.spellings.lexicon.matches(in: text.bytes[...], where: isWellPlaced).map(withStrayBytes))
    if exact.contains(where: { $0.suffices && !$0.isProductLine && $0.prominence >= 0.8 }) { return exact }
    return exact + judged(text.lines.indices.compactMap(looseMatch(fromLine:)))
  }

  /// Whether a match begins and ends where words do, and fills its lines if it has several.
  private func isWellPlaced(_ match: Match) -> Bool {
    let tokens = text.tokenRange(of: match.range)
    let stray = text.byteRange(ofTokens: tokens).count - match.range.count
    if text.lineRange(of: match.range).count > 1 { return stray <= 1 && standsAlone(tokens) }
    if stray == 0 { return text.tokens[tokens.lowerBound].before != .apostrophe }
    return !match.value.isOrdinary && match.length >= Self.unmistakableLength
  }

  /// The match with half an edit more if its words hold other letters too.
  private func withStrayBytes(_ match: Match) -> Match {
    var match = match
    if !text.isBoundary(match.range.lowerBound) || !text.isBoundary(match.range.upperBound) { match.edits += 0.5 }
    return match
  }

  /// The best inexact match on a line, or on it and the next.
  private func looseMatch(fromLine line: Int) -> Match? {
    let own = text.byteRange(ofLine: line)
    guard (2...Self.longestWordmark).contains(own.count) else { return nil }
    let next = line + 1 < text.lines.count ? text.byteRange(ofLine: line + 1) : own
    let joined = own.lowerBound..<max(own.upperBound, next.upperBound)
    return [own, joined].lazy.filter { $0.count <= Self.longestWordmark }.compactMap { range in
      let found = catalog.spellings.lexicon.looseMatches(in: text.bytes[range], tolerance: settings.editTolerance)
        .filter { $0.range.lowerBound < own.upperBound && isCredible($0) }
      guard let best = found.first,
        !found.contains(where: { $0.merit == best.merit && !catalog.areRelated($0.value.entry, best.value.entry) })
      else { return nil }
      return withStrayBytes(best)
    }
    .first
  }

  private func isCredible(_ match: Match) -> Bool {
    let tokens = text.tokenRange(of: match.range)
    let words = text.byteRange(ofTokens: tokens)
    let edits = withStrayBytes(match).edits
    guard edits > 0, !tokens.allSatisfy({ Vocabulary.tagWords.contains(text[$0]) }),
      !Vocabulary.isOrdinary(text.bytes[words])
    else { return false }
    if !match.value.isOrdinary, match.merit >= Double(Self.unmistakableLength - 1) { return isWellPlaced(match) }
    return words.count - match.range.count <= 1 && standsAlone(tokens) && (!match.value.isOrdinary || match.length >= 7)
      && edits <= Double(match.length) * settings.editTolerance
  }

  private func standsAlone(_ tokens: Range<Int>) -> Bool {
    let line = text.lineTokens[text.tokens[tokens.lowerBound].line].lowerBound..<text.lineTokens[text.tokens[tokens.upperBound - 1].line].upperBound
    return line.count - tokens.count <= 3
      && line.allSatisfy { token in
        tokens.contains(token) || Self.companions.contains(text[token])
          || (text.tokens[token].kind == .digits && text.tokens[token].bytes.count >= 4 && !text.tokens[token].isGlued)
      }
  }

  private func mention(_ match: Match) -> BrandMention {
    let (tokens, lines) = (text.tokenRange(of: match.range), text.lineRange(of: match.range))
    let signal = text.confidence(in: tokens) * max(0, 1 - settings.editPenalty * match.edits / Double(match.length))
    let height = lines.map(text.prominence(ofLine:)).max() ?? 0
    let isAlone = standsAlone(tokens)
    // A few letters from several words, such as `AS OS`, spell a name by accident.
    let isOrdinary = match.value.isOrdinary || (match.length <= 4 && tokens.count > 1)
    let isWordmark = isAlone && (height >= settings.ordinaryHeight || lines.lowerBound == 0) && match.value.kind != .productLine
    return BrandMention(
      spelling: match.value, tokens: tokens, lines: lines, edits: match.edits, signal: signal,
      prominence: (isAlone ? 1 : 0.7) * (1 + height) / 2,
      suffices: isOrdinary ? isWordmark && signal >= settings.minimumOrdinaryText : signal >= settings.minimumText)
  }
}
