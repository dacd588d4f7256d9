/// Tells from a listing's title of which brand the garment is.
struct TitleReader: Sendable {
  /// How far a mention can be trusted, from the most to the least.
  private enum Trust: Comparable {
    case distinctName
    case ordinaryName
    case productLine
    case learnedName
  }

  private static let cues = Lexicon(listing: Imitation.cues + "\n" + ChainLine.cues)

  let catalog: Catalog
  var learnedNames = LearnedNameRecord()

  /// The name of the brand, or of the chain for which the brand made the garment.
  func brand(in title: TitleText) -> String? {
    let mentions = title.mentions(in: catalog)
    guard !mentions.isEmpty else { return nil }
    let denied = Imitation.deniedEntries(in: title, mentions: mentions)
    let candidates = mentions.filter { !denied.contains($0.entry) }.compactMap { mention in
      trust(in: mention, title: title).map { (entry: mention.entry, trust: $0) }
    }
    guard let entry = candidates.min(by: { $0.trust < $1.trust })?.entry else { return nil }
    let chain = ChainLine.chain(in: title, for: entry, mentions: mentions, catalog: catalog)
    return chain ?? catalog.entries[entry].brand
  }

  /// The brand of a listing whose seller gave one, which is wrong for a look-alike or a chain's line.
  func brand(given brand: String, title: String, words: Words) -> String? {
    guard words.contains(anyOf: Self.cues), let entry = catalog.spellings.entry(named: brand) else {
      return brand
    }
    let title = TitleText(title)
    let mentions = title.mentions(in: catalog)
    if Imitation.deniedEntries(in: title, mentions: mentions).contains(entry) { return nil }
    if mentions.isEmpty, Imitation.callsItFake(title) { return nil }
    return ChainLine.chain(in: title, for: entry, mentions: mentions, catalog: catalog) ?? brand
  }

  /// The brand that a seller's brand column means, or `nil` if it only says "Other" or the like.
  func brand(inColumn text: String) -> String? {
    guard catalog.spellings.entry(named: text) == nil else { return text }
    let cell = TitleText(text)
    // "Saint Laurent Paris" holds a listed name, and a tag that says so is read as that brand too.
    if cell.mentions(in: catalog).contains(where: { !$0.spelling.isOrdinary && !$0.spelling.isLearned }) {
      return brand(in: cell) ?? text
    }
    let isName = !Catalog(entries: []).learning(from: [Comp(brand: text, price: 0)]).learnedNames.isEmpty
    return isName || Imitation.saysBrandless(cell) ? text : nil
  }

  /// `nil` when the mention does not mean the brand.
  private func trust(in mention: TitleMention, title: TitleText) -> Trust? {
    let spelling = mention.spelling
    if spelling.kind == .productLine { return spelling.isOrdinary ? nil : .productLine }
    guard spelling.isOrdinary || spelling.isLearned else { return .distinctName }
    guard !OrdinaryName.isOtherSense(mention, in: title) else { return nil }
    guard spelling.isLearned else {
      let isMeant =
        OrdinaryName.isInitials(mention, in: title) || OrdinaryName.standsAsBrand(mention, in: title)
      return isMeant ? .ordinaryName : nil
    }

    let isMeant =
      switch learnedNames.standing(of: mention.entry) {
      case .misleading: false
      case .unconfirmed where spelling.isOrdinary: OrdinaryName.standsAsBrand(mention, in: title)
      case .unconfirmed, .confirmed: !OrdinaryName.isDescription(mention, in: title)
      }
    return isMeant ? .learnedName : nil
  }
}

extension Catalog {
  /// The brand of the garment in a listing's title, which is not always the first one named.
  ///
  /// A look-alike has none, a designer's line for a chain has the chain's, and a name that is an ordinary
  /// word counts only where sellers put a brand.
  public func brand(inTitle title: String) -> Brand? {
    TitleReader(catalog: self).brand(in: TitleText(Debris.removed(from: title))).flatMap(brand(named:))
  }

  /// A listing's brand and garment as a person would label it: from its columns, else from its title.
  package func labels(of comp: Comp) -> (brand: String?, garment: String?) {
    let given = comp.brand.flatMap(TitleReader(catalog: self).brand(inColumn:))
    return (
      given ?? comp.title.flatMap(brand(inTitle:))?.name,
      comp.garment ?? Garment(inTitle: Words(comp.typedTitle))?.name
    )
  }
}
