/// Judges whether a name that is also an everyday word, a place or a first name means the brand.
enum OrdinaryName {
  /// Names that far more often describe the garment, and so count only beside "by" or "brand".
  private static let descriptions = Lexicon(
    listing: """
      pink|aqua|off white|polo|only|chic|tribal|scoop|single|flax|mango|fast|reserved|so|mountain|whatever
      weatherproof|next|lost|sisters
      """)

  /// Those of them that sellers write in capitals when they mean the brand.
  private static let capitalised = Lexicon(listing: "pink|aqua|flax|mango|tribal")
  /// Words after which such a name is a colour even in capitals.
  private static let shades = Lexicon(listing: "hot|light|pale|baby|neon|dark|bright|blush|dusty|in|and")

  /// Names that often end a slogan or a person's name, and so do not count after unknown words.
  private static let nouns = Lexicon(
    listing: """
      mother|boss|champion|coach|theory|justice|arrow|george|lucy|justin|vince|wilson|russell|brooks|lee|hugo|noah
      paige|chloe|christina|blair|hudson|burton|kirkland|arizona|columbia|delta|venus|element|palace|avenue|frame
      buckle|garage|warehouse|limited|target|supreme|roots|diesel|cherokee|oasis|dynamite|splendid|majestic|bali
      """)

  /// Phrases in which the name is something else.
  private static let idioms = Lexicon(
    listing: """
      mothers day|mother daughter|mother nature|mother earth|mother and|mother in law|mother bride|mother to be
      columbia law|columbia college|columbia business|columbia lions|columbia blue|columbia records|columbia sc
      columbia pictures|columbia medical|columbia alumni|columbia univ|columbia mo|columbia space
      coachs|coach gift|express shipping|express ship|express delivery|express post|express yourself|guess what
      guess who|guess how|limited edition|limited time|limited ed|limited release|limited offer|limited quantity
      boss lady|boss babe|boss baby|boss girl|boss mom|justice league|justice for|supreme court|supreme quality
      arizona cardinals|arizona wildcats|arizona diamondbacks|arizona coyotes|arizona iced|arizona tea|hudson bay
      hudsons bay|hudson valley|brooks and dunn|brooks dunn|george strait|george washington|george michael
      justin bieber|justin timberlake|vince gill|vince carter|russell wilson|russell westbrook|mulberry silk
      diesel truck|diesel mechanic|diesel power|diesel engine|garage sale|warehouse sale|oasis band|oasis tour
      gap year|starter kit|starter pack|starter set|buckle up|buckle detail|buckle closure|buckle strap|buckle back
      buckle belt|theory test|venus williams|palace hotel|roots reggae|champion of|cherokee nation|windsor knot
      mother mary|mother teresa|mother goose|mother hen|diesel fuel|guess the|guess again|next day
      """)
  /// What follows the name of a place, an institution or a motif.
  private static let placeWords = Lexicon(
    listing:
      "university|state|county|city|high school|academy|national park|river|island|souvenir|print|pattern")
  /// After a brand, these begin the name of a school or a colour.
  private static let ownPhrases = Lexicon(
    listing: "university of|state of|city of|university red|university blue|university gold|river island")
  /// What precedes the word in another sense.
  private static let otherSenses = Lexicon(
    listing: """
      university of|district of|state of|british|thigh|world|national|league|state|bowl|series|pony|polar|panda
      american|vin|bruce|stan|spike|i love|big bang|like a|head|team|best
      """)

  /// Whether the words around show that the name is meant in another sense.
  static func isOtherSense(_ mention: TitleMention, in title: TitleText) -> Bool {
    let idiomEnd = title.match(idioms, from: mention.start)?.end ?? mention.end
    if idiomEnd > mention.end, title.gap(before: mention.end) != .stop { return true }
    if title.gap(before: mention.end) <= .hyphen {
      if title[mention.end] == "of" { return true }
      if title.has(placeWords, from: mention.end), !title.has(ownPhrases, from: mention.end) { return true }
    }
    return title.gap(before: mention.start) <= .hyphen && title.has(otherSenses, before: mention.start)
  }

  /// Whether the name stands where sellers put a brand.
  static func standsAsBrand(_ mention: TitleMention, in title: TitleText) -> Bool {
    if isCalledBrand(mention, in: title) { return true }
    if capitalised.contains(title.spelling(of: mention.range)), title.standOut(mention.range) {
      return !title.has(shades, before: mention.start)
    }
    guard !isDescription(mention, in: title) else { return false }
    let before = 0..<mention.start
    let after = mention.end..<title.count
    let followsGarment = before.contains { Descriptors.isGarment(title, at: $0) }
    if followsGarment {
      // Any other word could be the rest of a slogan, or of a note on shipping.
      return title[mention.start - 1] != "with" && after.allSatisfy { Descriptors.contains(title, at: $0) }
    }
    if before.allSatisfy({ Descriptors.contains(title, at: $0) }) { return true }
    return !mention.spelling.isLearned && !isWeak(mention, in: title) && leadsToGarment(mention, in: title)
  }

  /// Whether the name is initials, which spell no word: "H&M", "BDG".
  static func isInitials(_ mention: TitleMention, in title: TitleText) -> Bool {
    let letters = title.spelling(of: mention.range)
    let isLinked = mention.range.count > 1 && title.gap(before: mention.start + 1) == .link
    let isOneWord =
      mention.range.count == 1 && letters.count == Vocabulary.longestInitials
      && letters.allSatisfy(\.isLetter)
    return isLinked || (isOneWord && !letters.contains(where: "aeiouy".utf8.contains))
  }

  /// Whether the name is made of words that describe garments.
  static func isDescription(_ mention: TitleMention, in title: TitleText) -> Bool {
    descriptions.contains(title.spelling(of: mention.range))
      || (mention.spelling.isLearned && mention.range.allSatisfy { Descriptors.contains(title, at: $0) })
  }

  private static func isWeak(_ mention: TitleMention, in title: TitleText) -> Bool {
    let letters = title.spelling(of: mention.range)
    return nouns.contains(letters) || letters.count < Vocabulary.longestInitials
  }

  /// Whether only words of description stand between the name and a garment: "Cheetah Express tank top".
  private static func leadsToGarment(_ mention: TitleMention, in title: TitleText) -> Bool {
    let described = (mention.end..<title.count).prefix { Descriptors.contains(title, at: $0) }
    return described.contains { Descriptors.isGarment(title, at: $0) }
  }

  /// "By Diesel", "from Express", "Guess brand" or "Brand: Theory".
  private static func isCalledBrand(_ mention: TitleMention, in title: TitleText) -> Bool {
    let isSignedBefore = ["by", "from"].contains(title[mention.start - 1])
    let isLabelledBefore = title[mention.start - 1] == "brand" && title.gap(before: mention.start) == .stop
    let isLabelledAfter = title[mention.end] == "brand" && title[mention.end + 1] != "new"
    return isSignedBefore || isLabelledBefore || isLabelledAfter
  }
}
