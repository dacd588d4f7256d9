/// The key of a size: `2XL` is `XXL`, `W32 L30` is `32x30`, and `6.5` is not `65`.
enum SizeKey {
  private static let letters = Synonyms(
    """
    XXS: 2XS, XX small, 2X small, extra extra small
    XS: XSM, X small, extra small
    S: SM, SML, small
    M: MD, MED, medium
    L: LG, LRG, LGE, large
    XL: XLG, 1XL, X large, extra large, ex large
    XXL: 2XL, XXLG, XX large, 2X large, extra extra large
    XXXL: 3XL, XXX large, 3X large
    4XL: XXXXL, 4X large
    5XL: XXXXXL, 5X large
    XXLT: 2XLT
    XXXLT: 3XLT
    NB: newborn
    OS: OSFA, OSFM, OSZ, one, one fits all, one fits most, free, unique, única, unitalla
    """)
  /// The French and Spanish letters that follow the English ones, as in `L/G`.
  private static let translations: Set = [
    "p", "tp", "xp", "ttp", "xxp", "ch", "ech", "xch", "g", "tg", "xg", "eg", "ttg", "xxg", "eeg", "2tg",
    "2eg", "3tg", "3eg",
  ]
  private static let fillers: Set = [
    "size", "sz", "taille", "talla", "taglia", "men", "mens", "women", "womens", "ladies", "adult", "unisex",
    "age", "years", "year", "yrs", "yr", "ans", "anos",
  ]
  private static let months: Set = ["months", "month", "mths", "mos", "mo", "mois"]
  private static let homeSystems: Set = ["us", "usa"]
  private static let otherSystems: Set = ["uk", "eu", "eur", "fr", "it", "de", "mx", "jp", "au", "cn"]
  /// Of shoes and hats, as in `7 1/4`.
  private static let denominators: Set = [2.0, 4, 8]
  private static let trouserMarks: Set = ["w", "l", "x", "wx", "xl", "waist", "inseam"]
  private static let waists = 24.0...44
  private static let inseams = 28.0...36

  static func of(_ text: String) -> String {
    // A bracket holds an equivalent, as in `M (8-10)`.
    let lead = String(text.prefix { $0 != "(" })
    let main = lead.terms.isEmpty ? text : lead
    let parts = main.split(separator: "/").map { meaningfulTerms(of: String($0)) }.filter { !$0.isEmpty }
    let terms = meaningfulTerms(of: main)
    // `S/M` and `S-M` span two sizes, while `SM` is small.
    if parts.count > 1, let span = letterSizes(in: parts) { return span }
    if let span = letterSizes(in: terms.map { [$0] }) { return span }
    if let size = letters[terms.joined()] { return size }
    let key = numberPair(in: terms, isSlashed: parts.count > 1) ?? terms.joined()
    return key.isEmpty ? text.spelling : key
  }

  /// The terms of the US size, without the words that say nothing of which size it is.
  private static func meaningfulTerms(of text: String) -> [String] {
    var terms = text.terms.filter { !fillers.contains($0) }
    if let home = terms.firstIndex(where: homeSystems.contains) {
      let following = terms[(home + 1)...].prefix { !otherSystems.contains($0) }
      terms = Array(following.isEmpty ? terms[..<home] : following)
    }
    if terms.last == "y", terms.first?.number != nil { terms.removeLast() }
    return terms.map(usualForm)
  }

  private static func usualForm(of term: String) -> String {
    if months.contains(term) { return "m" }
    return term.hasSuffix(".0") ? String(term.dropLast(".0".count)) : term
  }

  /// `s/m` for a span, and `l` for `L/G/G`; `nil` unless every part is a letter size.
  private static func letterSizes(in parts: [[String]]) -> String? {
    var sizes: [String] = []
    for part in parts.map({ $0.joined() }) where sizes.isEmpty || !translations.contains(part) {
      guard let size = letters[part] else { return nil }
      if !sizes.contains(size) { sizes.append(size) }
    }
    return sizes.isEmpty ? nil : sizes.joined(separator: "/")
  }

  /// A waist with its inseam, or a span such as `14-16` or `0-3M`; also a waist alone.
  private static func numberPair(in terms: [String], isSlashed: Bool) -> String? {
    let numbers = terms.filter { $0.number != nil }
    let words = terms.filter { $0.number == nil }
    if terms.count == 2, terms[0] == "w", let waist = numbers.first { return waist }
    if isSlashed, let size = mixedNumber(in: terms) { return String(size) }
    guard numbers.count > 1, let first = numbers[0].number, let second = numbers[1].number else { return nil }

    let isMarked = !words.isEmpty && words.allSatisfy(trouserMarks.contains)
    let fitsTrousers = words.isEmpty && isSlashed && waists.contains(first) && inseams.contains(second)
    if isMarked || fitsTrousers { return numbers.joined(separator: "x") }
    return numbers.joined(separator: "-") + words.joined()
  }

  /// The value of terms such as those of `7 1/4`.
  private static func mixedNumber(in terms: [String]) -> Double? {
    guard terms.count == 3, let whole = terms[0].number, let numerator = terms[1].number,
      let denominator = terms[2].number, numerator < denominator, denominators.contains(denominator)
    else { return nil }
    return whole + numerator / denominator
  }
}
