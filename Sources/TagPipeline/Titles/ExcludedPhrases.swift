/// Finds the words that rule a listing out, unless the title denies them or means something else by them.
struct ExcludedPhrases: Sendable {
  /// Phrases that hold such a word and tell of no damage and no lot.
  private static let idioms = Lexicon(
    listing: """
      broken in|broken twill|broken heart|broken hearts|broken hearted|broken stripe|broken stripes|broken arrow
      broken promises|broken dreams|broken bow|broken check|broken plaid|stain release|stain resistant
      stain resistance|stain resist|stain repellent|stain repellant|stain repel|stain repelling|stain proof
      stain free|stain defender|stain shield|stain guard|stain protection|stain blocker|stain glass|anti stain
      lip stain|tea stain|bundle up|bundle to save|bundle and save|bundle save|bundle n save|bundle 2 save
      bundle for discount|bundle for discounts|bundle discount|bundle discounts|bundle for free|will bundle
      can bundle|happy to bundle|willing to bundle|parking lot|thanks a lot|a lot of life|a lot of stretch
      a lot of room|a lot of pockets|a lot of compliments|a lot of detail|auto parts|parts unknown|salvage denim
      salvage jeans|rip and repair|rip repair|repair kit included|with repair kit|repair patch|repair free
      has a lot|with a lot|worn a lot|used a lot|bundle of joy|broken stitch|broken rib|broken herringbone
      broken record|broken glass|broken logo|damaged look|damaged effect|damaged wash|stain wash|stain look
      stain effect|stain color|stain print|all parts|same as is|un broken|un damaged
      """)
  private static let longestIdiom = 4

  private static let negations = Lexicon(
    listing: "no|not|never|without|w/o|zero|non|free of|free from|not a|isnt|never been|not been|nothing")
  /// What may stand between a negation and the word: "no visible holes, rips or stain".
  private static let listed = Lexicon(
    listing: """
      hole|holes|rip|rips|tear|tears|snag|snags|flaw|flaws|mark|marks|spot|spots|pilling|fading|damage|defect
      defects|odor|odors|smell|pull|pulls|wear|stain|stains|stained|ripped|torn|damaged|broken|repair|repairs
      or|nor|and|any|visible|noticeable|obvious|major|known|sign|signs|of|single
      """)
  /// After a word that ends a list, these tell where the damage is: "no holes, stain on cuff".
  private static let locations: Set<String> = ["on", "at", "near", "in", "inside", "under", "by"]
  /// After "broken in", these show that it tells where the damage is.
  private static let spots: Set<String> = ["the", "back", "front", "one", "two", "half", "middle", "places"]

  /// The phrases as `Words` spells them, which clear most titles at once.
  private let phrases: Lexicon<Void>
  /// The phrases as `TitleText` spells them.
  private var lexicon = Lexicon<Void>()

  init(_ phrases: [String]) {
    self.phrases = Lexicon(phrases: phrases)
    for phrase in phrases { lexicon.insert(phrase.foldedBytes, ()) }
  }

  /// `words` are those of `title`. A word of the garment's own brand, such as Lot 29, rules nothing out.
  func exclude(title: String, words: Words, brand: String?) -> Bool {
    guard words.contains(anyOf: phrases) else { return false }
    guard title.unicodeScalars.count <= TitleText.longestTitle else { return true }
    let text = TitleText(title)
    let name = brand?.foldedBytes ?? []
    return text.indices.contains { start in
      guard let end = text.match(lexicon, from: start)?.end else { return false }
      let range = start..<end
      return !Self.isInIdiom(range, of: text) && !Self.isNegated(range, in: text)
        && !Self.isInName(range, of: text, name: name)
    }
  }

  private static func isInIdiom(_ range: Range<Int>, of title: TitleText) -> Bool {
    spans(around: range, in: title).contains { span in
      span != range && idioms.contains(title.spelling(of: span)) && !isOtherReading(span, of: title)
    }
  }

  /// "Zipper broken in back" is damage, although "broken in" is not.
  private static func isOtherReading(_ idiom: Range<Int>, of title: TitleText) -> Bool {
    let isCut = idiom.dropFirst().contains { title.gap(before: $0) == .stop }
    return isCut || (title[idiom.upperBound - 1] == "in" && spots.contains(title[idiom.upperBound]))
  }

  private static func isInName(_ range: Range<Int>, of title: TitleText, name: [UInt8]) -> Bool {
    spans(around: range, in: title).contains { title.spelling(of: $0).elementsEqual(name) }
  }

  /// The short runs of words that hold these.
  private static func spans(around range: Range<Int>, in title: TitleText) -> [Range<Int>] {
    let starts = max(range.lowerBound - longestIdiom + 1, 0)...range.lowerBound
    let ends = range.upperBound...min(range.upperBound + longestIdiom - 1, title.count)
    return starts.flatMap { start in ends.map { start..<$0 } }
  }

  private static func isNegated(_ range: Range<Int>, in title: TitleText) -> Bool {
    var start = range.lowerBound
    let isOwnClause = title.gap(before: start) == .stop && locations.contains(title[range.upperBound])
    guard !isOwnClause else { return false }
    while start > 0 {
      if title.gap(before: start) != .stop, title.has(negations, before: start) { return true }
      guard listed.contains(title.spelling(of: start - 1..<start)) else { return false }
      start -= 1
    }
    return false
  }
}
