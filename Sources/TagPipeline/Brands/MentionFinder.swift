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
      collection|outlet|factory|petite|size|xs|s|m|l|xl|xxl|authentic|apparel|clothing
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
    if text.lineRange(of: match.range).count > 1 { return match.length > 3 && stray <= 1 && standsAlone(tokens) }
    if stray == 0 { return text.tokens[tokens.lowerBound].before != .apostrophe }
    return !match.value.isOrdinary && match.length >= Self.unmistakableLength
  }

  /// The match with half an edit more if its words hold other letters too.
  private func withStrayBytes(_ match: Match) -> Match {
    var match = match
    if !text.isWholeWords(match.range) { match.edits += 0.5 }
    return match
  }

  /// The best inexact match on a line, or on it and the next.
  private func looseMatch(fromLine line: Int) -> Match? {
    let own = text.byteRange(ofLine: line)
    guard (2...Self.longestWordmark).contains(own.count) else { return nil }
    let next = line + 1 < text.lines.count ? text.byteRange(ofLine: line + 1) : own
    let joined = own.lowerBound..<max(own.upperBound, next.upperBound)
    let ranges = joined == own || joined.count > Self.longestWordmark ? [own] : [own, joined]
    let found = ranges.flatMap { misreadNames(in: $0) + croppedNames(in: $0) }.filter { own.contains($0.range.lowerBound) }
    guard let best = found.max(by: { $0.merit < $1.merit }),
      found.allSatisfy({ $0.merit < best.merit || catalog.areRelated($0.value.entry, best.value.entry) })
    else { return nil }
    return best
  }

  private func misreadNames(in range: Range<Int>) -> [Match] {
    catalog.spellings.lexicon.looseMatches(in: text.bytes[range], tolerance: settings.editTolerance)
      .map(withStrayBytes).filter { match in
        let tokens = text.tokenRange(of: match.range)
        guard match.edits > 0, !isPlainText(tokens) else { return false }
        if !match.value.isOrdinary, match.merit >= Double(Self.unmistakableLength - 1) { return isWellPlaced(match) }
        return !text.isCluttered && text.byteRange(ofTokens: tokens).count - match.range.count <= 1 && standsAlone(tokens)
          && match.edits <= Double(match.length) * settings.editTolerance
          && (match.length >= 7 || !match.value.isOrdinary)
      }
  }

  /// The names whose end a fold or the photo's edge has cut off, as in `BANANA REPU`.
  private func croppedNames(in range: Range<Int>) -> [Match] {
    let start = text.bytes[range].trimmingPrefix("by".utf8)
    guard start.count >= 7, !text.isRecorded, !isPlainText(text.tokenRange(of: range)) else { return [] }
    let found = catalog.spellings.lexicon.completions(of: start)
    guard let nearest = found.first, 3 * start.count >= 2 * nearest.length - 1, !nearest.value.isOrdinary,
      found.allSatisfy({ catalog.areRelated($0.value.entry, nearest.value.entry) })
    else { return [] }
    return [nearest]
  }

  /// Whether the tokens make sense as they stand, and so are no misread name.
  private func isPlainText(_ tokens: Range<Int>) -> Bool {
    Vocabulary.isOrdinary(text.bytes[text.byteRange(ofTokens: tokens)])
      || tokens.allSatisfy { text.tokens[$0].kind == .digits || Vocabulary.isTagWord(text[$0]) }
  }

  private func standsAlone(_ tokens: Range<Int>) -> Bool {
    let (first, last) = (text.tokens[tokens.lowerBound].line, text.tokens[tokens.upperBound - 1].line)
    let all = text.lineTokens[first].lowerBound..<text.lineTokens[last].upperBound
    return all.count - tokens.count <= 3 && all.allSatisfy { tokens.contains($0) || isCompanion($0) }
  }

  private func isCompanion(_ token: Int) -> Bool {
    let isYear = text.number(token).map { (1800...2100).contains($0) } ?? false
    return isYear || Self.companions.contains(text[token])
  }

  private func mention(_ match: Match) -> BrandMention {
    let (tokens, lines) = (text.tokenRange(of: match.range), text.lineRange(of: match.range))
    let signal = text.confidence(in: tokens) * max(0, 1 - settings.editPenalty * match.edits / Double(match.length))
    let height = lines.map(text.prominence(ofLine:)).max() ?? 0
    let isAlone = standsAlone(tokens)
    // A few letters from several words, such as `AS OS`, spell a name by accident.
    let isOrdinary = match.value.isOrdinary || (match.length <= 4 && tokens.count > 1)
    let isPlaced = isAlone && (height >= settings.ordinaryHeight || lines.lowerBound == 0)
    let isWordmark = isPlaced && match.value.kind != .productLine && !(text.isCluttered && match.length <= 5)
    return BrandMention(
      spelling: match.value, tokens: tokens, lines: lines, edits: match.edits, signal: signal,
      prominence: (isAlone ? 1 : 0.7) * (1 + height) / 2,
      suffices: isOrdinary ? isWordmark && signal >= settings.minimumOrdinaryText : signal >= settings.minimumText)
  }
}
