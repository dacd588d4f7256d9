/// Finds the catalog's spellings on a tag, and judges each by how and where it is printed.
struct MentionFinder {
  /// Phrases in which a brand's name is certainly an ordinary word, even across a line break.
  private static let setPhrases = Lexicon(
    listing: """
      clean only|wash only|bleach only|dry only|use only|cycle only|water only|cold only|steam only|side only
      only non chlorine|only when|only if|color pink|colour pink|color off white|colour off white|British Columbia
      District of Columbia|rights reserved|keep next|next to skin|flax linen|made in Jordan
      """)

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
    func judged(_ matches: [BrandMatch]) -> [BrandMention] {
      matches.filter { isOrdinary[$0.range].contains(false) }.map(mention)
    }
    let exact = judged(
      catalog.spellings.lexicon.matches(in: text.bytes[...], where: text.isWellPlaced).map(
        text.withStrayBytes))
    if exact.contains(where: { $0.suffices && !$0.isProductLine && $0.prominence >= 0.8 }) { return exact }
    let loose = LooseMatcher(text: text, catalog: catalog, tolerance: settings.editTolerance)
    return exact + judged(text.lines.indices.compactMap(loose.match(fromLine:)))
  }

  private func mention(_ match: BrandMatch) -> BrandMention {
    let (tokens, lines) = (text.tokenRange(of: match.range), text.lineRange(of: match.range))
    let signal =
      text.confidence(in: tokens) * max(0, 1 - settings.editPenalty * match.edits / Double(match.length))
    let height = lines.map(text.prominence(ofLine:)).max() ?? 0
    // A few letters from several words, such as `AS OS`, spell a name by accident.
    let isOrdinary = match.value.isOrdinary || (match.length <= 4 && tokens.count > 1)
    return BrandMention(
      spelling: match.value, tokens: tokens, lines: lines, edits: match.edits, signal: signal,
      prominence: (text.standsAlone(tokens) ? 1 : 0.7) * (1 + height) / 2,
      suffices: isOrdinary
        ? isWordmark(match) && signal >= settings.minimumOrdinaryText : signal >= settings.minimumText)
  }

  /// Whether an ordinary word is printed as a brand is: on a line of its own, and first or tall.
  private func isWordmark(_ match: BrandMatch) -> Bool {
    guard match.value.kind != .productLine, text.standsAlone(text.tokenRange(of: match.range)),
      match.length > 5 || !text.isCluttered
    else { return false }
    let isCommon = match.length <= 3 || Vocabulary.isTagWord(text.bytes[match.range])
    let height = isCommon ? settings.tagWordHeight : settings.ordinaryHeight
    return text.lineRange(of: match.range).contains { $0 == 0 || text.isLine($0, tallerBy: height) }
  }
}
