/// Finds the brands that a title names only to compare: "Lululemon dupe", "not Nike".
enum Imitation {
  /// These deny the brand that follows them.
  private static let leads = Lexicon(
    listing: """
      not|non|no|isnt|not a|not an|not by|not from|not real|not actual|not actually|not really|not authentic
      not genuine|like|like a|like the|similar|similar to|similar to a|similar to the|similar style to|same as
      compare to|compared to|compares to|comparable to|comparable|better than|cheaper than|instead of|resembles
      reminds me of|alternative to|alternative for|inspired by|in the style of|style of|styled after|a la
      faux|fake|imitation|imitation of|copy of|dupe for|dupes for|dupe of|dupes of|replica of|knockoff of
      knock off of|knockoff|knock off|tagged|listed as|listed under|labeled as|think
      """)

  /// These deny the brand just before them.
  private static let trails = Lexicon(
    listing: """
      style|styled|inspired|inspo|insp|like|type|look|esque|ish|vibe|vibes|similar|alternative|copy|imitation
      for exposure|for views|for visibility|tagged for|for tags|feel|fans|lovers
      """)
  private static let innocentTrails = Lexicon(
    listing: """
      like new|like brand new|like a new|style no|style number|style code|style id|style name|type i|type ii
      type iii|type one|look at|imitation leather|imitation fur|imitation suede|imitation pearl
      """)

  /// These deny the nearest brand, wherever they stand.
  private static let fakes = Lexicon(
    listing: """
      dupe|dupes|replica|replicas|knockoff|knockoffs|knock off|knock offs|lookalike|lookalikes|look alike
      look alikes|look a like|look a likes|counterfeit|bootleg|fake|copycat|not authentic|not genuine|inauthentic
      non authentic|unauthentic|not the real thing|not name brand|not actual brand|not real
      """)
  private static let innocentFakes = Lexicon(
    listing: """
      fake fur|fake leather|fake suede|fake pocket|fake pockets|fake button|fake buttons|fake pearl|fake pearls
      fake it|fake news|fake two|fake collar|fake wrap|bootleg jeans|bootleg jean|bootleg pants|bootleg trousers
      bootleg cut|bootleg fit|bootleg yoga|bootleg denim|not real fur|not real leather|not real suede
      """)
  private static let negations = Lexicon(listing: "not|no|never|not a|not an|isnt a|isnt|not a cheap")
  /// A team's "replica" kit is the maker's own.
  private static let kit = Lexicon(listing: "jersey|kit|nfl|nba|nhl|mlb|soccer|football|margiela")

  /// These say that the garment is of none of the brands named.
  private static let brandless = Lexicon(
    listing: "unbranded|no brand|non branded|not branded|off brand|brandless|generic")

  /// These open a list of search terms, which runs to the title's end: "Tags: Balenciaga Gucci".
  private static let searchTerms = Lexicon(
    listing: "tags|hashtags|keywords|key words|search terms|search tags|search words|ignore|ignore tags|seo")
  /// Around "tags", these make it the garment's own tags.
  private static let beforeOwnTags = Lexicon(
    listing:
      "with|w|without|out|wo|no|has|have|and|new|nwt|original|store|retail|hang|dog|size|all|missing|cut")
  private static let afterOwnTags = Lexicon(listing: "on|attached|still|removed|intact|cut|off|included|the")

  /// One of these words stands in every title that denies a brand, which spares reading the others.
  static let cues = """
    not|non|no|isnt|isn|like|similar|same|compare|compared|compares|comparable|than|instead|resembles|reminds
    alternative|inspired|inspo|insp|style|styled|la|faux|fake|imitation|copy|copycat|dupe|dupes|replica|replicas
    knockoff|knockoffs|knock|tagged|listed|labeled|type|look|lookalike|lookalikes|esque|ish|vibe|vibes|exposure
    views|visibility|tags|counterfeit|bootleg|inauthentic|unauthentic|unbranded|off|brandless|generic|think|feel
    fans|lovers|hashtags|keywords|key|search|ignore|seo
    """

  /// The most runs of letters or digits in a style number, and its fewest characters.
  private static let mostCodeParts = 8
  private static let shortestCode = 3
  /// How many words after "dupe" the brand in "dupe for" may begin.
  private static let leadReach = 3

  /// The catalog entries that the title denies.
  static func deniedEntries(in title: TitleText, mentions: [TitleMention]) -> Set<Int> {
    if saysBrandless(title) { return Set(mentions.map(\.entry)) }
    let termsStart = title.indices.first { opensSearchTerms(title, at: $0) } ?? title.count
    var denied = Set(mentions.map(\.entry)).subtracting(
      mentions.filter { $0.start <= termsStart }.map(\.entry))
    var listEnd: Int?
    for mention in mentions {
      let continuesList = listEnd.map { isList(title, from: $0, to: mention.start) } ?? false
      let isLed = continuesList || isLed(mention, in: title)
      listEnd = isLed ? mention.end : nil
      if isLed || isTrailed(mention, in: title) { denied.insert(mention.entry) }
    }
    for index in title.indices where callsItFake(title, at: index) {
      if let nearest = nearest(of: mentions, to: index, in: title) { denied.insert(nearest.entry) }
    }
    return denied
  }

  /// Whether the title calls the garment a fake, of whatever brand.
  static func callsItFake(_ title: TitleText) -> Bool {
    title.indices.contains { callsItFake(title, at: $0) }
  }

  private static func callsItFake(_ title: TitleText, at index: Int) -> Bool {
    guard title.has(fakes, from: index), !title.has(innocentFakes, from: index) else { return false }
    let isNegatedInList = title[index - 1] == "or" && index >= 2 && title.has(negations, before: index - 2)
    if title.has(negations, before: index) || isNegatedInList { return false }
    switch title[index] {
    case "replica": return !title.indices.contains { title.has(kit, from: $0) }
    case "bootleg": return !title.indices.contains { ["jeans", "pants", "trousers"].contains(title[$0]) }
    default: return true
    }
  }

  private static func opensSearchTerms(_ title: TitleText, at index: Int) -> Bool {
    guard let end = title.match(searchTerms, from: index)?.end else { return false }
    let endsPhrase = title.has(beforeOwnTags, before: index) && title.gap(before: index) != .stop
    let opensPhrase = title.has(afterOwnTags, from: end) && title.gap(before: end) != .stop
    return !opensPhrase && !(endsPhrase && title[index] == "tags")
  }

  static func saysBrandless(_ title: TitleText) -> Bool {
    title.indices.contains { saysBrandless(title, at: $0) }
  }

  private static func saysBrandless(_ title: TitleText, at index: Int) -> Bool {
    guard let match = title.match(brandless, from: index) else { return false }
    return title.gap(before: index + 1) != .stop || match.end == index + 1
  }

  private static func isLed(_ mention: TitleMention, in title: TitleText) -> Bool {
    guard title.gap(before: mention.start) != .stop, title.has(leads, before: mention.start) else {
      return false
    }
    let isCalledGenuine =
      title.has(fakes, from: mention.start - 1) && title.has(negations, before: mention.start - 1)
    return !isCalledGenuine
  }

  private static func isTrailed(_ mention: TitleMention, in title: TitleText) -> Bool {
    guard title.has(trails, from: mention.end), !title.has(innocentTrails, from: mention.end) else {
      return false
    }
    let isAdjacent =
      title.gap(before: mention.end) <= .hyphen || ["for", "inspired"].contains(title[mention.end])
    // "Inspired by" and "similar to" speak of what follows them.
    return isAdjacent && !["by", "to"].contains(title[mention.end + 1]) && !isCode(title, at: mention.end + 1)
  }

  /// Whether a style number stands here, as in "style 501" or "style #W5CTCS", and not a size.
  private static func isCode(_ title: TitleText, at index: Int) -> Bool {
    var end = index + 1
    while end - index < mostCodeParts, title.gap(before: end) == .glued { end += 1 }
    guard index < title.count, (index..<end).contains(where: title.isNumber) else { return false }
    return title.spelling(of: index..<end).count >= shortestCode
  }

  /// Whether two brands stand in one list: "Nike or Adidas".
  private static func isList(_ title: TitleText, from end: Int, to start: Int) -> Bool {
    if start == end { return title.gap(before: start) == .link }
    return start == end + 1 && ["or", "nor", "and"].contains(title[end])
  }

  /// The brand of which the garment is a fake: after "dupe for", else the last one before, else the next.
  private static func nearest(of mentions: [TitleMention], to index: Int, in title: TitleText)
    -> TitleMention?
  {
    let earlier = mentions.filter { $0.start < index }
    let next = mentions.first { $0.start > index }
    if let next, next.start <= index + leadReach, title.has(leads, before: next.start) { return next }
    return earlier.last { !$0.spelling.isOrdinary } ?? earlier.first ?? next
  }
}
