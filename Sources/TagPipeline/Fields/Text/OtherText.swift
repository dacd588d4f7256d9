/// Tells a garment's text from that of a food label, a receipt or the like.
extension TagText {
  /// How strongly each word speaks of something else. No tag prints those of weight 2.
  private static let otherWords = Lexicon<Int>([
    """
    ingredients|ingrédients|ingredientes|ingredienti|zutaten|nutrition|nutritional|nutritive|nutricional|nährwerte
    serving size|servings|calories|kcal|carbohydrate|carbohydrates|glucides|cholesterol|net wt|fl oz|best before
    refrigerate|refrigerated|dosage|subtotal|cashier|change due|amount due|balance due|items sold
    """: 2,
    """
    ingredient|serving|kj|energy|énergie|protein|protéines|sugar|sugars|sucres|sodium|salt|fat|saturated|saturates
    vitamin|calcium|allergens|allergy|gluten|milk|wheat|net weight|best by|use by|tablets|shampoo|total|tax|cash
    tender|visa|mastercard|debit|credit|receipt|invoice|transaction|tracking|ship to|postage
    """: 1,
  ])
  /// A tag may well print one weak word, as in `KEEP YOUR RECEIPT`.
  private static let leastOtherWeight = 2
  /// A wordmark with a slogan has fewer words than this.
  private static let wordsOfLongText = 16

  /// Whether more of the text speaks of food or of a payment than of a garment.
  var isOtherText: Bool {
    let words = Dictionary(phrases(in: Self.otherWords).map { (bytes[$0.range], $0.value) }) { first, _ in
      first
    }
    guard !words.isEmpty else { return false }
    let weight = words.values.reduce(listsPrices ? 1 : 0, +)
    return weight >= Self.leastOtherWeight && weight > Self.leastOtherWeight * garmentLineCount
  }

  /// Whether the text is long and none of it is about a garment, so that it could spell a name by chance.
  var isLongAndUnrelated: Bool {
    tokens.count { $0.kind == .letters && $0.bytes.count > Vocabulary.longestInitials }
      >= Self.wordsOfLongText
      && garmentLineCount == 0 && !namesFootwear && OriginPhrase.occurrences(in: self).isEmpty
  }

  /// Whether several lines end in an amount with cents.
  private var listsPrices: Bool {
    lineTokens.compactMap(\.last).count {
      tokens[$0].before.isDecimalMark && number($0) != nil && self[$0].count == 2
    } > 1
  }

  /// The lines that tell how to wash, or name a fibre or a registered number.
  private var garmentLineCount: Int {
    lines.indices.count { line in
      isCareText(line: line) || lineTokens[line].contains { isFibre($0) || word($0) == "rn" }
    }
  }

  private func isFibre(_ token: Int) -> Bool { Fibre.names[self[token]].map { $0 != "other" } ?? false }
}
