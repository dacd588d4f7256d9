/// Finds the country of origin, letting the languages of a label vote.
struct OriginFinder {
  /// One statement of the origin.
  struct Statement {
    let country: Country
    /// The bytes of the country's name.
    let range: Range<Int>
    let weight: Double
  }

  static let phrases = Lexicon(
    listing: """
      made in|assembled in|sewn in|manufactured in|tailored in|knit in|knitted in|crafted in|produced in|product of
      country of origin|fabriqué en|fabriqué au|fabriqué aux|fabriqué à|fait en|fait au|fait aux|confectionné en
      confectionné au|hecho en|hecho en los|fabricado en|fabricado em|fabricado na|fabricado no|feito em|feito na
      feito no|hergestellt in|prodotto in|fabbricato in|fatto in|gemaakt in|vervaardigd in|tillverkad i|dibuat di
      buatan|сделано в|сделано во|产地
      """)
  /// Chinese, Japanese and some English labels put the country first.
  private static let endings = Lexicon(listing: "制造|製造|製|制|made")
  /// `FABRIC MADE IN ITALY` does not say where the garment was made.
  private static let components = Lexicon(listing: "fabric|cloth|yarn|leather|tissu|tela|tejido|tessuto|label|hanger")
  /// More bytes than any country's name has.
  private static let reach = 32

  private let text: TagText
  /// Every statement, in reading order within each kind.
  private(set) var statements: [Statement] = []

  init(_ text: TagText) {
    self.text = text
    let phrases = Self.phrases.matches(in: text.bytes[...])
    statements = phrases.filter { !isOfComponent($0.range) }.compactMap { statement(after: $0.range.upperBound) }
    if !statements.contains(where: { $0.weight == 1 }) {
      statements += text.lines.indices.compactMap(damagedStatement(onLine:))
    }
  }

  /// The country with the most weight, if that is enough and no other has nearly as much.
  var country: Finding<String>? {
    var weights: [Country: Double] = [:]
    for statement in statements { weights[statement.country, default: 0] += statement.weight }
    guard let most = weights.values.max(), most >= 0.5,
      let winner = statements.first(where: { weights[$0.country] == most })?.country,
      most >= 1 || weights.values.count(where: { $0 > most - 0.2 }) == 1
    else { return nil }
    return Finding(winner.name, lines: statements.filter { $0.country == winner }.flatMap { text.lineRange(of: $0.range) })
  }

  private func isOfComponent(_ phrase: Range<Int>) -> Bool {
    let token = text.token(at: phrase.lowerBound)
    return text.tokens[token].before == .space && Self.components.contains(text[token - 1])
  }

  private func statement(after phraseEnd: Int) -> Statement? {
    let rest = text.bytes[phraseEnd...].trimmingPrefix("the".utf8).prefix(Self.reach)
    if let match = Country.names.longestMatch(startOf: rest, where: { $0.length > 2 || text.isBoundary($0.range.upperBound) }) {
      return Statement(country: match.value, range: match.range, weight: 1)
    }
    let loose = Country.names.looseMatches(in: rest, tolerance: 0.3).filter { $0.range.lowerBound <= rest.startIndex + 2 }
    guard let best = loose.first, !loose.contains(where: { $0.value != best.value && $0.merit == best.merit })
    else { return nil }
    return Statement(country: best.value, range: best.range, weight: 0.9 - best.edits / Double(best.length))
  }

  /// A country whose phrase is misread, cut off, elsewhere in the reading order or behind it.
  private func damagedStatement(onLine line: Int) -> Statement? {
    let range = text.byteRange(ofLine: line)
    guard (3...Self.reach).contains(range.count) else { return nil }
    let bytes = text.bytes[range]
    let exact = Country.names.matches(in: bytes) { $0.length > 2 && text.isBoundary($0.range.upperBound) }.last
    let loose = text.isRecorded && range.count < 8 ? nil : Country.names.looseMatches(in: bytes, tolerance: 0.2).first
    guard let match = exact ?? loose, !statements.prefix(Self.reach).contains(where: { $0.range.overlaps(match.range) })
    else { return nil }
    return weight(of: match, in: range).map { Statement(country: match.value, range: match.range, weight: $0) }
  }

  private func weight(of match: Lexicon<Country>.Match, in line: Range<Int>) -> Double? {
    let after = text.bytes[match.range.upperBound..<line.upperBound]
    if Self.endings.contains(after), match.edits == 0 { return 0.9 }
    let lead = text.bytes[..<match.range.lowerBound].suffix(14)
    let phrase = Self.phrases.looseMatches(in: lead, tolerance: 0.35).first { $0.range.upperBound >= lead.endIndex - 1 }
    if let phrase {
      return isOfComponent(phrase.range) || match.merit + phrase.merit < 5 ? nil : 0.7
    }
    let standsOut = after.count <= 1 && line.count - match.range.count <= 10
    guard standsOut, match.merit >= 5, !text.isRecorded else { return nil }
    return match.value.impliesOrigin ? 0.5 : 0.3
  }
}
