/// What the words around a listed name say it is. Only a name that nothing else explains is the garment's brand.
struct NameContext {
  /// Words after which a name is a place, a colour, a supplier or somebody else's brand.
  private static let disclaimers = Lexicon(
    listing: """
      color|colour|grown in|sourced in|sourced from|raised in|inspired by|compare to|compare with|compared to
      compatible with|affiliated with|endorsed by|filled with|made with|made from|made of|lined with|woven by|spun by
      milled by|rue|boul|boulevard|blvd|ave|avenue|av|avenida|calle|via|viale|piazza|chemin|place
      """)
  /// What a supplier makes, as in `FABRIC BY LORO PIANA` and `ZEGNA CLOTH`.
  private static let supplies = Lexicon(
    listing: """
      fabric|fabrics|cloth|yarn|yarns|tessuto|tessuti|tissu|tejido|tela|stoff|filato|lanificio|lining|buttons|zipper
      insulation|sole
      """)
  private static let supplierLinks = Lexicon(listing: "by|from|di|de|par|von|woven by|made by|supplied by")
  private static let streets = Lexicon(
    listing: "street|st|road|rd|ave|avenue|blvd|boulevard|drive|lane|parkway|pkwy|highway|hwy|county")
  /// The states of the USA and the provinces of Canada.
  private static let regionCodes = Lexicon(
    listing: """
      AL|AK|AZ|AR|CA|CO|CT|DC|DE|FL|GA|HI|ID|IL|IN|IA|KS|KY|LA|ME|MD|MA|MI|MN|MS|MO|MT|NE|NV|NH|NJ|NM|NY|NC|ND|OH|OK|OR
      PA|RI|SC|SD|TN|TX|UT|VT|VA|WA|WV|WI|WY|AB|BC|MB|NB|NS|ON|QC|PQ|SK|Ontario|Georgia
      """)
  private static let postcodeLength = 5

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

  private var followsDisclaimer: Bool {
    !opensLine && text.phrase(before: tokens.lowerBound, in: Self.disclaimers) != nil
  }

  private var isSupplier: Bool {
    guard let link = text.phrase(before: tokens.lowerBound, in: Self.supplierLinks) else {
      let precedesSupply = text.marks(before: next) == .space && text.has(Self.supplies, at: next)
      return (!opensLine && text.has(Self.supplies, at: tokens.lowerBound - 1))
        || (precedesSupply && text.startsLine(next + 1))
    }
    let supply = text.token(at: link.range.lowerBound) - 1
    guard supply >= 0 else { return false }
    // `100% WOOL` on the line above is the composition, and `WOOL FROM` the source.
    let isFibre =
      Fibre.names.contains(text[supply]) && !text.startsLine(supply + 1) && text.word(supply + 1) == "from"
    return text.has(Self.supplies, at: supply) || isFibre
  }

  /// `PENDLETON, OREGON`, `COLUMBIA SC 29201` or `12 HOLLISTER AVE`.
  private var isPlace: Bool {
    guard !endsLine else { return false }
    if text.has(Self.streets, at: next) { return true }
    let hasCode = text.has(Self.regionCodes, at: next)
    if text.marks(before: next).contains(anyOf: [.comma, .opening]) {
      return hasCode || text.phrase(at: next, in: Country.regions) != nil
    }
    guard hasCode, text.number(next + 1) != nil, text[next + 1].count == Self.postcodeLength else {
      return false
    }
    // California's postcodes begin with a 9, and Canada's registered numbers do not.
    return text.word(next) != "ca" || text.word(next + 1).hasPrefix("9")
  }

  /// `CA` heads a column of sizes; the brand is printed `C&A`.
  private var isSizeLabel: Bool { tokens.count == 1 && SizeLabel.words.contains(text[tokens]) }
}
