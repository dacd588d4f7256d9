extension Catalog {
  /// What sellers put into a brand column when they know no brand.
  private static let placeholders = Lexicon(
    listing: """
      unbranded|un branded|non branded|not branded|branded|no brand|no brand name|no name|no label|no tag|no tags
      off brand|brandless|generic|unknown|unknown brand|unspecified|not specified|unlisted|not listed|unmarked
      unlabeled|unlabelled|unsigned|unsure|not sure|none|null|nil|nan|na|n/a|not applicable|does not apply|tbd|idk
      other|others|other brand|various|various brands|assorted|mixed|mixed brands|multiple|multi|misc|miscellaneous
      vintage|true vintage|retro|antique|handmade|homemade|custom|custom made|bespoke|boutique|independent|local
      designer|fashion|source unknown|see description|see photos|see pictures|private label|one of a kind|deadstock
      reworked|upcycled|streetwear|y2k|boho|new|used|lot|bundle|sans marque|markenlos|sin marca|senza marca
      """)
  /// The lengths, in letters and digits, of what can be a name.
  private static let nameLengths = 2...40

  /// This catalog with the names in the comps' `brand` column, at the unknown tier.
  ///
  /// Each name is spelled as most comps spell it. Placeholders such as "Unbranded" are left out, and so is a
  /// name that holds a listed one ("Patagonia Outdoor"), which would take that brand's tags. The order of the
  /// comps does not matter, and learning from them again changes nothing.
  public func learning(from comps: [Comp]) -> Catalog {
    var counts: [String: Int] = [:]
    for comp in comps {
      if let name = comp.brand { counts[name, default: 0] += 1 }
    }
    let commonestFirst = counts.map { SellersSpelling(name: $0.key, folded: $0.key.folded, count: $0.value) }
      .sorted()
    var catalog = self
    for spelling in commonestFirst where isNewName(spelling.name) {
      catalog.learn(spelling.name.split(whereSeparator: \.isWhitespace).joined(separator: " "))
    }
    return catalog
  }

  /// The listed names, and up to `limit` of the learned ones: those with the most comps.
  func names(learnedLimit limit: Int, comps: [Comp]) -> [String] {
    let listed = entries.dropLast(learnedNames.count).map(\.brand)
    guard learnedNames.count > limit else { return listed + learnedNames }
    var counts: [String: Int] = [:]
    for (name, count) in Dictionary(comps.compactMap(\.brand).map { ($0, 1) }, uniquingKeysWith: +) {
      counts[key(ofBrand: name), default: 0] += count
    }
    let ranked = learnedNames.map { (name: $0, count: counts[$0.folded, default: 0]) }
      .sorted { ($0.count, $1.name) > ($1.count, $0.name) }
    return listed + ranked.prefix(max(limit, 0)).map(\.name)
  }

  private func isNewName(_ name: String) -> Bool {
    let text = TagText(name)
    let letters = text.bytes[...]
    let isDebris = name.contains { $0 == ";" || $0 == "<" || $0 == "%" }
    guard Self.nameLengths.contains(letters.count), !isDebris, !letters.allSatisfy(\.isDigit) else {
      return false
    }

    let isWording = Self.isWording(letters) || text.tokens.indices.allSatisfy { Self.isWording(text[$0]) }
    guard !isWording, !LetterSizes.spellings.contains(letters) else { return false }

    let listed = spellings.lexicon.matches(in: letters) {
      !$0.value.isLearned && !$0.value.isOrdinary && text.isWholeWords($0.range)
    }
    return listed.isEmpty
  }

  private static func isWording(_ word: ArraySlice<UInt8>) -> Bool {
    placeholders.contains(word) || Vocabulary.isTagWord(word)
  }
}

/// One way in which comps spell a brand. Those of one name sort together, the commonest first.
private struct SellersSpelling: Comparable {
  let name: String
  let folded: String
  let count: Int

  static func < (first: Self, second: Self) -> Bool {
    if first.folded != second.folded { return first.folded < second.folded }
    if first.count != second.count { return first.count > second.count }
    return first.name < second.name
  }
}
