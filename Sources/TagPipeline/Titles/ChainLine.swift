/// Finds a designer's line for a chain, such as "Missoni for Target", which sells at the chain's prices.
enum ChainLine {
  /// Stores whose name beside a designer's marks such a line even with no "for".
  private static let stores = Lexicon(
    listing: "target|h&m|kohls|walmart|kmart|jcpenney|uniqlo|payless|primark")
  /// Brands that are also compared with designers, or sold in one lot with them.
  private static let labels = Lexicon(
    listing:
      "gap|zara|topshop|old navy|forever 21|mango|asos|macys|impulse|sears|urban outfitters|shein|gu|davids bridal|qvc"
  )
  private static let links: Set<String> = ["for", "x", "pour", "loves"]
  private static let collaborations = Lexicon(listing: "collab|collaboration")

  private static let budgetTier = 4
  private static let cheapestDesignerTier = 2

  /// One of these words stands in every title that names such a line.
  static let cues = """
    for|x|pour|loves|target|h|hm|kohl|kohls|walmart|kmart|jcpenney|penney|uniqlo|payless|primark
    collab|collaboration
    """
  fileprivate static let cueWords = Lexicon(listing: cues)

  /// The name of the chain for which the brand at `entry` made the garment, if the title says so.
  static func chain(in title: TitleText, for entry: Int, mentions: [TitleMention], catalog: Catalog)
    -> String?
  {
    let tier = catalog.brand(at: entry).tier
    // A budget brand "for Target" is only ever sold there.
    guard tier != budgetTier else { return nil }
    let own = mentions.filter { $0.entry == entry }
    let isCollaboration = title.indices.contains { title.has(collaborations, from: $0) }
    for start in title.indices where !own.contains(where: { $0.range.contains(start) }) {
      let store = title.match(stores, from: start)
      guard let end = (store ?? title.match(labels, from: start))?.end else { continue }
      let name = String(decoding: title.spelling(of: start..<end), as: UTF8.self)
      if let chain = catalog.spellings.entry(named: name), catalog.areRelated(chain, entry) { continue }

      let followsLink = links.contains(title[start - 1])
      let leadsLink = title[end] == "x" && own.contains { $0.start == end + 1 }
      let isBeside = own.contains { $0.end == start || $0.start == end }
      let isDesignerInStore = store != nil && tier <= cheapestDesignerTier && (isBeside || name == "target")
      let isTargetLine = isBeside && name == "target"
      if followsLink || leadsLink || isCollaboration || isDesignerInStore || isTargetLine { return name }
    }
    return nil
  }
}

extension Catalog {
  /// The chain for which a brand made the garment, if the tag says so as a title would: "MISSONI FOR TARGET".
  func chain(onTag text: String, brand: String) -> String? {
    guard let entry = spellings.entry(named: brand) else { return nil }
    let title = TitleText(text.split(whereSeparator: \.isNewline).joined(separator: " "))
    return ChainLine.chain(in: title, for: entry, mentions: title.mentions(in: self), catalog: self)
  }
}

extension TagText {
  /// A quick test that rules out nearly every tag.
  var mayNameChain: Bool { tokens.indices.contains { has(ChainLine.cueWords, at: $0) } }
}
