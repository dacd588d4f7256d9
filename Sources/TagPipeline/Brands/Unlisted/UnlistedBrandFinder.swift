/// Finds the words that nothing else explains, with what speaks for and against each being the brand.
struct UnlistedBrandFinder {
  /// Some words, with all that speaks for and against their being the name.
  private struct Contender {
    let tokens: Range<Int>
    let cues: [NameCue]
  }

  /// The letters of a short name; fewer are initials.
  private static let shortName = 3
  /// A name of more words than this is long.
  private static let mostUsualWords = 3
  /// More addresses than any tag has.
  private static let mostAddresses = 4

  let text: TagText
  let catalog: Catalog
  let photo: PhotoScale
  /// The lines that the other fields were taken from.
  let fieldLines: [TagField: [Int]]

  var guesses: [NameGuess] {
    let found: [NameGuess] = contenders.compactMap { contender in
      let tokens = contender.tokens
      let name = NameWording(text: text, tokens: tokens).spelling
      // A listed name that its own rules turned down stays turned down.
      guard contender.cues.allSatisfy({ $0.feature != nil }), catalog.brand(named: name) == nil,
        !NameContext(text: text, tokens: tokens).isDisclaimed
      else { return nil }
      let weakest = text.weakestCharacter(in: tokens)
      return NameGuess(
        name: name, lines: Array(text.lineRange(ofTokens: tokens)), cues: contender.cues,
        confidence: min(text.confidence(in: tokens), weakest),
        legibility: min(text.legibility(of: tokens), weakest),
        largeness: text.lines[text.lineRange(ofTokens: tokens)].map(photo.largeness).max() ?? 0)
    }
    return found.isEmpty || text.isLongAndUnrelated ? [] : found
  }

  private var contenders: [Contender] {
    let addresses = Array(WebAddress.all(in: text).prefix(Self.mostAddresses))
    let addressLines = addresses.map { text.tokens[$0.tokens.lowerBound].line }
    // A size may share the name's line.
    let explained = lines(ofFieldsBesides: .size).union(addressLines)
    let candidates = NameCandidates(text: text, explained: explained).all
    guard !candidates.isEmpty || !addresses.isEmpty, text.hasTagWording || !text.listsEvents else {
      return []
    }

    let layout = NameLayout(text: text, photo: photo, fieldLines: lines(ofFieldsBesides: .brand))
    let printed = candidates.enumerated().map { position, candidate in
      var cues = layout.cues(for: candidate, isFirstCandidate: position == 0)
      cues += layout.fragmentCues(for: candidate, among: candidates)
      cues += wordingCues(for: candidate)
      cues += echoes(of: candidate, among: candidates, addresses: addresses)
      return Contender(tokens: candidate.tokens, cues: cues)
    }
    // The printed name has the spaces that its address lacks.
    if printed.contains(where: { $0.cues.contains(.confirmedByWeb) }) { return printed }
    return printed + addresses.map { Contender(tokens: $0.tokens, cues: [.webAddress]) }
  }

  private func lines(ofFieldsBesides other: TagField) -> Set<Int> {
    var lines = Set<Int>()
    for (field, fieldLines) in fieldLines where field != other { lines.formUnion(fieldLines) }
    return lines
  }

  private func wordingCues(for candidate: NameCandidate) -> [NameCue] {
    let wording = NameWording(text: text, tokens: candidate.tokens)
    let tokens = text.tokens[candidate.tokens]
    let length = text.byteRange(ofTokens: candidate.tokens).count
    let isSentence =
      wording.grammarCount > 0 || wording.endsOpen || tokens.contains { $0.after.contains(.outcry) }
    let holdsListedWord = wording.words.contains { catalog.spellings.lexicon[text[$0]]?.isLearned == false }
    let facts: KeyValuePairs<NameCue, Bool> = [
      .trademark: tokens.last?.after.contains(.trademark) == true,
      .houseWording: candidate.isIntroduced || wording.endsAsHouse,
      .initials: wording.isInitials,
      .short: length == Self.shortName,
      .long: wording.words.count > Self.mostUsualWords,
      .sentence: isSentence,
      .everydayWords: wording.isEverydayWords,
      .holdsListedWord: holdsListedWord,
      .digits: wording.hasDigits,
      .unpronounceable: wording.isUnpronounceable,
      .careSymbols: candidate.lines.lowerBound > 0 && wording.looksLikeSymbols,
      .amongScraps: text.isCluttered,
    ]
    return facts.filter(\.value).map(\.key)
  }

  /// Where else the tag prints the same name.
  private func echoes(of candidate: NameCandidate, among all: [NameCandidate], addresses: [WebAddress])
    -> [NameCue]
  {
    let name = text[candidate.tokens]
    let isInAddress = addresses.contains { address in
      let letters = text[address.tokens]
      return name.count >= Self.shortName
        && (letters.firstRange(of: name) != nil || name.starts(with: letters))
    }
    let others = all.filter { $0.tokens != candidate.tokens }.map { text[$0.tokens] }
    let isRepeated = others.contains { name.starts(with: $0) }
    // Of two printings, one that stops inside a word of the other has lost its end.
    let isCropped = others.contains { $0.starts(with: name) && !text.isBoundary($0.startIndex + name.count) }
    let facts: KeyValuePairs<NameCue, Bool> = [
      .confirmedByWeb: isInAddress, .repeated: isRepeated, .cropped: isCropped,
    ]
    return facts.filter(\.value).map(\.key)
  }
}
