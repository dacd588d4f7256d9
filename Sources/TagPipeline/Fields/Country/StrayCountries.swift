/// Weighs the countries whose phrase is misread, cut off, elsewhere in the reading order or behind them.
struct StrayCountries {
  private typealias Match = Country.Match

  /// What a name is worth by its company.
  private enum Weight {
    static let beforeEnding = 0.9
    static let afterMisreadPhrase = 0.7
    /// A country that tags seldom print for any other reason.
    static let exporterAlone = 0.5
    static let otherAlone = 0.3
  }

  /// The merit that a misread name needs after a misread phrase, with that phrase, and alone.
  private enum LeastMerit {
    static let afterPhrase = 2.5
    static let withPhrase = 6.0
    static let alone = 5.0
  }

  /// Chinese, Japanese, Korean, Turkish and some English labels put the country first.
  private static let endings = Lexicon(listing: "制造|製造|製|制|产|산|made|de üretilmiştir|da üretilmiştir|malı")
  private static let misreadNames = LooseLexicon(Country.names, tolerance: 0.22)
  private static let misreadPhrases = LooseLexicon(OriginPhrase.fixed, tolerance: 0.35)
  /// How many bytes before a name are searched for a phrase, and how many scraps of one may share its line.
  private static let phraseReach = 14
  private static let mostScraps = 10
  /// Without its phrase, a name of two letters could be anything.
  private static let shortestName = 3
  /// Words before a country that give it another meaning than the origin.
  private static let otherLeads = Lexicon(
    listing: """
      designed in|styled in|printed in|grown in|woven in|born in|sold in|based in|inspired by|team|visit|love|cold|wild
      """)

  let text: TagText

  func statements(outside linesRead: Set<Int>) -> [OriginFinder.Statement] {
    let found = text.lines.indices.filter { !linesRead.contains($0) }.compactMap(statement(onLine:))
    let isWeak = found.contains { $0.weight <= Weight.exporterAlone }
    guard isWeak else { return found }
    if text.listsEvents { return found.filter { $0.weight > Weight.exporterAlone } }
    // Two languages confirm each other; one spelling twice may be two addresses.
    var spellings = Set<ArraySlice<UInt8>>()
    return found.filter {
      spellings.insert(text.bytes[$0.name.range]).inserted || $0.weight > Weight.otherAlone
    }
  }

  private func statement(onLine line: Int) -> OriginFinder.Statement? {
    let range = text.byteRange(ofLine: line)
    guard (Self.shortestName...OriginFinder.reach).contains(range.count) else { return nil }
    let bytes = text.bytes[range]
    if let adjective = Country.adjectives.longestMatch(startOf: bytes), precedesEnding(adjective, in: range) {
      return OriginFinder.Statement(name: adjective, weight: Weight.beforeEnding)
    }
    let exact = Country.names.matches(in: bytes) { match in
      // Scripts such as Chinese have no word ends to tell by.
      let isOtherScript = !bytes[match.range.lowerBound].isLetter
      let endsWord = text.isBoundary(match.range.upperBound)
      return match.length >= Self.shortestName
        && (endsWord || isOtherScript || precedesEnding(match, in: range))
    }
    guard let name = exact.last ?? misreadName(onLine: line) else { return nil }
    return weight(of: name, in: range).map { OriginFinder.Statement(name: name, weight: $0) }
  }

  private func misreadName(onLine line: Int) -> Match? {
    let tokens = text.lineTokens[line]
    guard !Vocabulary.isTagWord(text[tokens.upperBound - 1]) else { return nil }
    let bytes = text.bytes[text.byteRange(ofLine: line)]
    return text.likeliestCountry(among: Self.misreadNames.matches(in: bytes), in: bytes)
  }

  private func precedesEnding(_ name: Match, in line: Range<Int>) -> Bool {
    Self.endings.contains(text.bytes[name.range.upperBound..<line.upperBound])
  }

  private func weight(of name: Match, in line: Range<Int>) -> Double? {
    if name.edits == 0, precedesEnding(name, in: line) { return Weight.beforeEnding }
    let tokens = text.tokenRange(of: name.range)
    guard text.phrase(before: tokens.lowerBound, in: Self.otherLeads) == nil, !text.isEvent(tokens.upperBound)
    else { return nil }
    guard let phrase = misreadPhrase(before: name) else { return weight(ofLone: name, in: line) }

    let isLikely = name.merit >= LeastMerit.afterPhrase && name.merit + phrase.merit >= LeastMerit.withPhrase
    return isLikely && !OriginPhrase.isOfComponent(phrase.range, in: text) ? Weight.afterMisreadPhrase : nil
  }

  private func misreadPhrase(before name: Match) -> Lexicon<Void>.Match? {
    let lead = text.bytes[..<name.range.lowerBound].suffix(Self.phraseReach)
    return Self.misreadPhrases.matches(in: lead).first { $0.range.upperBound >= lead.endIndex - 1 }
  }

  private func weight(ofLone name: Match, in line: Range<Int>) -> Double? {
    let tokens = text.tokenRange(of: name.range)
    let endsLine = line.upperBound - name.range.upperBound <= 1
    let standsOut = endsLine && line.count - name.range.count <= Self.mostScraps
    let isAddress = text.tokens[tokens.lowerBound].before.contains(.comma)
    let isClear = name.merit >= LeastMerit.alone || (name.edits == 0 && !name.isAbbreviation)
    guard standsOut, !isAddress, isClear else { return nil }

    // A phrase that was read without doubt cannot have been lost.
    let hasLostPhrase =
      !text.isRead(tokens, as: \.verbatim) || (text.fillsLines(tokens) && text.hasTagWording)
    guard hasLostPhrase else { return nil }
    return name.value.impliesOrigin ? Weight.exporterAlone : Weight.otherAlone
  }
}
