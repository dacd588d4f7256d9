/// Tells a garment's text from that of a food label, a receipt or the like.
extension TagText {
  private static let otherWords = Lexicon(
    listing: """
      ingredients|ingredient|ingrédients|ingredientes|ingredienti|zutaten|nutrition|nutritional|nutritive|nutricional
      nährwerte|serving|servings|calories|kcal|kj|energy|énergie|protein|protéines|carbohydrate|carbohydrates|glucides
      sugar|sugars|sucres|sodium|salt|fat|saturated|saturates|cholesterol|vitamin|calcium|allergens|allergy|gluten
      milk|wheat|net wt|net weight|fl oz|best before|best by|use by|refrigerate|refrigerated|dosage|tablets|shampoo
      subtotal|sub total|total|tax|cash|cashier|change due|tender|visa|mastercard|debit|credit|receipt|invoice
      transaction|amount due|balance due|items sold|tracking|ship to|postage
      """)
  /// A tag may well print one such word, as in `KEEP YOUR RECEIPT`.
  private static let fewestOtherWords = 2
  /// A wordmark with a slogan has fewer words than this.
  private static let wordsOfLongText = 16

  /// Whether more of the text speaks of food or of a payment than of a garment.
  var isOtherText: Bool {
    let words = Set(phrases(in: Self.otherWords).map { bytes[$0.range] }).count
    return words >= Self.fewestOtherWords && words > garmentLineCount
  }

  /// Whether the text is long and none of it is about a garment, so that it could spell a name by chance.
  var isLongAndUnrelated: Bool {
    tokens.count { $0.kind == .letters && $0.bytes.count > Vocabulary.longestInitials }
      >= Self.wordsOfLongText
      && garmentLineCount == 0 && !namesFootwear && OriginPhrase.occurrences(in: self).isEmpty
  }

  /// The lines that tell how to wash, or name a fibre or a registered number.
  private var garmentLineCount: Int {
    lines.indices.count { line in
      isCareText(line: line) || lineTokens[line].contains { isFibre($0) || word($0) == "rn" }
    }
  }

  private func isFibre(_ token: Int) -> Bool { Fibre.names[self[token]].map { $0 != "other" } ?? false }
}
