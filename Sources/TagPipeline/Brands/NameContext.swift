/// What the words around a listed name say it is. Only a name that nothing else explains is the garment's brand.
struct NameContext {
  /// Words after which a name is a place, a colour, a supplier or somebody else's brand.
  private static let disclaimers = Lexicon(
    listing: """
      color|colour|grown in|sourced in|sourced from|raised in|inspired by|compare to|compare with|compared to
      compatible with|affiliated with|endorsed by|filled with|made with|made from|made of|lined with|made in
      rue|boul|boulevard|blvd|ave|avenue|av|avenida|calle|via|viale|piazza|chemin|place
      """)
  /// What a supplier makes, as in `FABRIC BY LORO PIANA` and `ZEGNA CLOTH`.
  private static let supplies = Lexicon(
    listing: """
      fabric|fabrics|cloth|yarn|yarns|tessuto|tessuti|tissu|tejido|tela|stoff|filato|lanificio|lining|buttons|zipper
      insulation|sole|woven|spun|milled|tanned
      """)
  private static let supplierLinks = Lexicon(listing: "by|from|di|de|par|von")
  private static let streets = Lexicon(
    listing: "street|st|road|rd|ave|avenue|blvd|boulevard|drive|lane|parkway|pkwy|highway|hwy|county")
  /// The states of the USA and the provinces of Canada.
  private static let regionCodes = Lexicon(
    listing: """
      AL|AK|AZ|AR|CA|CO|CT|DC|DE|FL|GA|HI|ID|IL|IN|IA|KS|KY|LA|ME|MD|MA|MI|MN|MS|MO|MT|NE|NV|NH|NJ|NM|NY|NC|ND|OH|OK|OR
      PA|RI|SC|SD|TN|TX|UT|VT|VA|WA|WV|WI|WY|AB|BC|MB|NB|NS|ON|QC|PQ|SK|Ontario|Georgia
      """)
  private static let postcodeLength = 5
  private static let longestLead = 4

  let text: TagText
  let tokens: Range<Int>

  /// Whether the name stands for something else than the garment's maker.
  var isDisclaimed: Bool { followsDisclaimer || isSupplier || isPlace || isSizeLabel }

  /// Whether a name of one word may be only a part of another name, as in `PAOLO GUCCI`.
  func isInLongerName(besides known: [Range<Int>]) -> Bool {
    func isName(_ token: Int) -> Bool {
      let word = text[token]
      return text.tokens[token].kind == .letters && word.count >= Vocabulary.longestInitials
        && Vocabulary.role(of: word) == nil && !DamagedWording.explains(word)
        && !known.contains { $0.contains(token) } && text.sizeExpression(at: token) == nil
        && !text.marks(before: token + 1).isEmpty && text.isRead(token..<token + 1, as: \.ambiguousText)
    }
    guard tokens.count == 1 else { return false }
    return (text.marks(before: tokens.lowerBound) == .space && isName(tokens.lowerBound - 1))
      || (text.marks(before: next) == .space && isName(next))
  }

  private var next: Int { tokens.upperBound }
  private var opensLine: Bool { text.startsLine(tokens.lowerBound) }
  private var endsLine: Bool { text.startsLine(next) }

  /// A tag opens with its brand, and puts addresses and suppliers further down.
  private var isOnFirstLine: Bool { text.tokens[tokens.lowerBound].line == 0 }

  private var followsDisclaimer: Bool {
    guard let phrase = text.phrase(before: tokens.lowerBound, in: Self.disclaimers) else { return false }
    // A label of one word may have its value on the next line.
    let words = text.tokenRange(of: phrase.range)
    return !opensLine || (words.count == 1 && text.startsLine(words.lowerBound))
  }

  private var isSupplier: Bool {
    let before = tokens.lowerBound - 1
    guard text.has(Self.supplierLinks, at: before) else {
      guard opensLine || !text.has(Self.supplies, at: before) else { return true }
      guard text.marks(before: next) == .space, text.startsLine(next + 1) else { return false }
      return text.has(Self.supplies, at: next) || (!isOnFirstLine && Fibre.names.contains(text[next]))
    }
    // `WOVEN IN ITALY BY`, or `MERINO WOOL FROM`.
    let lead = (text.lineTokens[text.tokens[before].line].lowerBound..<before).suffix(Self.longestLead)
    let namesSource = text.word(before) == "from" && lead.last.map { Fibre.names.contains(text[$0]) } == true
    return namesSource || lead.contains { text.has(Self.supplies, at: $0) }
  }

  /// `PENDLETON, OREGON`, `COLUMBIA SC 29201` or `12 HOLLISTER AVE`.
  private var isPlace: Bool {
    guard !endsLine else { return false }
    if text.has(Self.streets, at: next) { return true }
    let code = text.phrase(at: next, in: Self.regionCodes)
    let region = code?.range ?? text.phrase(at: next, in: Country.regions)?.range
    if text.marks(before: next).contains(anyOf: [.comma, .opening]) {
      return region != nil || (!isOnFirstLine && text.phrase(at: next, in: Country.names) != nil)
    }
    guard let region else { return false }
    let after = text.tokenRange(of: region).upperBound
    // `COACH NEW YORK` and `HOLLISTER CO` are wordmarks.
    if text.startsLine(after) { return code != nil && !isOnFirstLine && text.word(next) != "co" }
    let startsPostcode =
      text.number(after) != nil || (text.number(after + 1) != nil && text.tokens[after + 1].isGlued)
    let isYear = text.number(after) != nil && text[after].count < Self.postcodeLength
    // California's postcodes begin with a 9, and Canada's registered numbers do not.
    return startsPostcode && !isYear && (text.word(next) != "ca" || text.word(after).hasPrefix("9"))
  }

  /// `CA` heads a column of sizes; the brand is printed `C&A`.
  private var isSizeLabel: Bool { tokens.count == 1 && SizeLabel.words.contains(text[tokens]) }
}
