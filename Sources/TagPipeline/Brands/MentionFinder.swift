/// Finds the catalog's spellings on a tag, and judges each by how and where it is printed.
struct MentionFinder {
  /// Phrases in which a brand's name is certainly an ordinary word, even across a line break.
  private static let setPhrases = Lexicon(
    listing: """
      clean only|wash only|bleach only|dry only|use only|cycle only|water only|cold only|steam only|side only
      only non chlorine|only when|only if|color pink|colour pink|color off white|colour off white|British Columbia
      District of Columbia|rights reserved|keep next|next to skin|flax linen|made in Jordan
      Canada goose down|Canada goose feather|white Canada goose|grey Canada goose
      """)
  /// The prominence of a wordmark that shares its line with other words.
  private static let sharedLine = 0.7
  /// The prominence from which an exact name ends the search for misread ones.
  private static let decisive = 0.8
  /// So few letters from several words, such as `AS OS`, spell a name by accident.
  private static let longestAccident = 4
  /// An ordinary word of up to this many letters could be one of a cluttered text's scraps.
  private static let longestScrap = 5
  /// More listed names than any tag has, which keeps a hostile text's cost linear.
  private static let mostNeighbours = 40

  let text: TagText
  let catalog: Catalog
  let names: LooseLexicon<BrandSpellings.Spelling>
  let settings: BrandSettings
  let photo: PhotoScale
  /// The bytes that name the country of origin.
  let origins: [Range<Int>]

  var mentions: [BrandMention] {
    let listed = catalog.spellings.lexicon.matches(in: text.bytes[...]) { text.isWellPlaced($0) }
    lazy var isExplained = explainedBytes
    lazy var known = listed.prefix(Self.mostNeighbours).map { text.tokenRange(of: $0.range) }
    lazy var isChanceLikely = text.isLongAndUnrelated
    func judged(_ match: BrandMatch) -> BrandMention? {
      guard isExplained[match.range].contains(false) else { return nil }
      var mention = mention(match)
      let context = NameContext(text: text, tokens: mention.tokens)
      if context.isDisclaimed {
        mention.standing = .disclaimed
      } else if context.isInLongerName(besides: known) || (mention.isDoubtful && isChanceLikely) {
        mention.standing = .needsSupport
      }
      return mention
    }

    let exact = listed.compactMap { judged(text.withStrayBytes($0)) }
    if exact.contains(where: isDecisive) { return exact }
    let matcher = LooseMatcher(text: text, catalog: catalog, names: names)
    let disclaimed = exact.filter { $0.standing == .disclaimed }.prefix(Self.mostNeighbours).map(\.tokens)
    return exact
      + matcher.matches.compactMap(judged).filter { !disclaimed.contains(where: $0.tokens.overlaps) }
  }

  /// For each byte, whether it belongs to an origin or a set phrase.
  private var explainedBytes: [Bool] {
    var isExplained = [Bool](repeating: false, count: text.bytes.count)
    for range in origins + Self.setPhrases.matches(in: text.bytes[...]).map(\.range) {
      for offset in range { isExplained[offset] = true }
    }
    return isExplained
  }

  private func isDecisive(_ mention: BrandMention) -> Bool {
    let isListedName = !mention.isProductLine && !mention.spelling.isLearned
    return isListedName && mention.suffices && mention.prominence >= Self.decisive
  }

  private func mention(_ match: BrandMatch) -> BrandMention {
    let tokens = text.tokenRange(of: match.range)
    let lines = text.lineRange(of: match.range)
    let exactness = max(0, 1 - settings.editPenalty * match.edits / Double(match.length))
    let strength = text.legibility(of: tokens) * exactness
    let height = lines.map(text.prominence(ofLine:)).max() ?? 0
    let isOrdinary = match.value.isOrdinary || (match.length <= Self.longestAccident && tokens.count > 1)

    let signal = text.confidence(in: tokens) * exactness * support(for: match, isOrdinary: isOrdinary)
    let prominence = (text.standsAlone(tokens) ? 1 : Self.sharedLine) * (1 + height) / 2
    let suffices =
      if isOrdinary {
        isWordmark(match) && strength >= settings.minimumOrdinaryText
      } else {
        strength >= settings.minimumText && !isAnotherWord(match)
      }
    return BrandMention(
      spelling: match.value, tokens: tokens, lines: lines, edits: match.edits, signal: signal,
      prominence: prominence, isDoubtful: isOrdinary || match.edits > 0,
      standing: suffices ? .suffices : .needsSupport)
  }

  /// A word that was read beyond doubt is what it says, if it is short or has an ending of its own.
  ///
  /// So `SLIVER` is not s.Oliver, nor `VALENTINA` Valentino.
  private func isAnotherWord(_ match: BrandMatch) -> Bool {
    let tokens = text.tokenRange(of: match.range)
    let hasOwnEnding =
      match.edits >= 1 && tokens.count == 1 && match.value.kind == .name
      && text[tokens].last != catalog.entries[match.value.entry].brand.foldedBytes.last
    return (match.isGuess || hasOwnEnding) && text.isRead(tokens, as: \.shortNumber)
      && text.weakestCharacter(in: tokens) >= text.scale.settings.ambiguousText
  }

  /// What is left of the signal of a name that may be a print on the garment, or some other word.
  private func support(for match: BrandMatch, isOrdinary: Bool) -> Double {
    let isGuess = match.isGuess
    let isLarge = text.lineRange(of: match.range).contains { photo.isLarge(text.lines[$0]) }
    guard isGuess || (isLarge && isOrdinary), !text.hasTagWording else { return 1 }
    return isGuess && isLarge ? settings.offTag * settings.offTag : settings.offTag
  }

  /// Whether an ordinary word is printed as a brand is: on a line of its own, and first or tall.
  private func isWordmark(_ match: BrandMatch) -> Bool {
    guard match.value.kind != .productLine, text.standsAlone(text.tokenRange(of: match.range)),
      match.length > Self.longestScrap || !text.isCluttered
    else { return false }
    let isCommon = match.isAbbreviation || Vocabulary.isTagWord(text.bytes[match.range])
    let least = isCommon ? settings.tagWordHeight : settings.ordinaryHeight
    return text.lineRange(of: match.range).contains { line in
      guard line > 0, let height = text.relativeHeight(ofLine: line) else { return true }
      return height >= least
    }
  }
}
