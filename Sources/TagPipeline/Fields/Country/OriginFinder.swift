/// Finds the country of origin, letting the languages of a label vote.
struct OriginFinder {
  private typealias Match = Lexicon<Country>.Match

  /// One statement of the origin.
  private struct Statement {
    let name: Match
    /// 1 for a clean phrase and name; one statement of 0.5 is enough for a claim.
    let weight: Double
  }

  /// Chinese, Japanese and some English labels put the country first.
  private static let endings = Lexicon(listing: "制造|製造|製|制|made")
  /// `FABRIC MADE IN ITALY` does not say where the garment was made.
  private static let components = Lexicon(
    listing: "fabric|cloth|yarn|leather|tissu|tela|tejido|tessuto|label|hanger")
  /// More bytes than any country's name has.
  private static let reach = 32
  /// More languages than any label has.
  private static let mostPhrases = 50

  private let text: TagText
  private var statements: [Statement] = []

  init(_ text: TagText) {
    self.text = text
    statements = Country.originPhrases.matches(in: text.bytes[...]).filter { !isOfComponent($0.range) }
      .prefix(Self.mostPhrases).compactMap { statement(after: $0.range.upperBound) }
    guard !statements.contains(where: { $0.weight == 1 }) else { return }
    let linesRead = Set(statements.map { text.line(at: $0.name.range.lowerBound) })
    statements += text.lines.indices.filter { !linesRead.contains($0) }.compactMap(damagedStatement(onLine:))
  }

  /// The bytes that name an origin, and therefore no brand.
  var names: [Range<Int>] { statements.filter { $0.weight >= 0.5 }.map(\.name.range) }

  /// The country with the most weight, if that is enough and no other has nearly as much.
  var country: Finding<String>? {
    var weights: [Country: Double] = [:]
    for statement in statements { weights[statement.name.value, default: 0] += statement.weight }
    guard let most = weights.values.max(), most >= 0.5,
      weights.values.count(where: { $0 > most - 0.15 }) == 1,
      let winner = weights.first(where: { $0.value == most })?.key
    else { return nil }
    let lines = statements.filter { $0.name.value == winner }.flatMap { text.lineRange(of: $0.name.range) }
    return Finding(winner.name, lines: lines)
  }

  private func isOfComponent(_ phrase: Range<Int>) -> Bool {
    let token = text.token(at: phrase.lowerBound)
    return text.tokens[token].before == .space && Self.components.contains(text[token - 1])
  }

  private func statement(after phraseEnd: Int) -> Statement? {
    let rest = text.bytes[phraseEnd...].trimmingPrefix("the".utf8).prefix(Self.reach)
    guard !rest.isEmpty else { return nil }
    // A short name must end its word: `PERU` does not begin `PERUVIAN`.
    let exact = Country.names.longestMatch(startOf: rest) {
      text.isBoundary($0.range.upperBound) || $0.length > 4
    }
    if let exact { return Statement(name: exact, weight: 1) }
    let line = rest.prefix(
      text.byteRange(ofLine: text.line(at: rest.startIndex)).upperBound - rest.startIndex)
    let name =
      misreadName(in: line, tolerance: 0.34) { $0.range.lowerBound <= line.startIndex + 1 }
      ?? croppedName(line)
    return name.map { Statement(name: $0, weight: 0.9 - $0.edits / Double($0.length)) }
  }

  private func misreadName(
    in bytes: ArraySlice<UInt8>, tolerance: Double, where passes: (Match) -> Bool = { _ in true }
  ) -> Match? {
    let found = Country.names.looseMatches(in: bytes, tolerance: tolerance).filter { match in
      let wordEnd = text.tokens[text.token(at: match.range.upperBound - 1)].bytes.upperBound
      let isWhole = wordEnd - match.range.upperBound <= 1 && match.range.count >= match.length - 1
      // Of the names of three letters, only USA is common enough to guess at.
      let isLikely = match.length > 3 || (match.value.name == "USA" && bytes.starts(with: "u".utf8))
      return passes(match) && (match.merit >= 3.5 || (isWhole && isLikely && match.edits < 2))
    }
    guard let best = found.first else { return nil }
    // Between readings that fit about equally, a country that exports clothes is the likelier.
    let close = found.filter { $0.merit > best.merit - 1 }
    let likely = close.contains(where: \.value.impliesOrigin) ? close.filter(\.value.impliesOrigin) : close
    return Set(likely.map(\.value)).count == 1 ? likely.first : nil
  }

  /// A name whose end is cut off, such as `BANGL`.
  private func croppedName(_ bytes: ArraySlice<UInt8>) -> Match? {
    let completions = bytes.count >= 4 ? Country.names.completions(of: bytes) : []
    return Set(completions.map(\.value)).count == 1 ? completions.first : nil
  }

  /// A country whose phrase is misread, cut off, elsewhere in the reading order or behind it.
  private func damagedStatement(onLine line: Int) -> Statement? {
    let range = text.byteRange(ofLine: line)
    guard (3...Self.reach).contains(range.count) else { return nil }
    let bytes = text.bytes[range]
    let exact = Country.names.matches(in: bytes) { match in
      match.length > 2 && (text.isBoundary(match.range.upperBound) || !bytes[match.range.lowerBound].isLetter)
    }.last
    guard let name = exact ?? misreadName(in: bytes, tolerance: text.isRecorded ? 0 : 0.22) else {
      return nil
    }
    return weight(of: name, in: range).map { Statement(name: name, weight: $0) }
  }

  private func weight(of name: Match, in line: Range<Int>) -> Double? {
    let after = text.bytes[name.range.upperBound..<line.upperBound]
    if Self.endings.contains(after), name.edits == 0 { return 0.9 }
    let lead = text.bytes[..<name.range.lowerBound].suffix(14)
    let phrases = Country.originPhrases.looseMatches(in: lead, tolerance: 0.35)
    if let phrase = phrases.first(where: { $0.range.upperBound >= lead.endIndex - 1 }) {
      return isOfComponent(phrase.range) || name.merit < 2.5 || name.merit + phrase.merit < 6 ? nil : 0.7
    }
    let standsOut = after.count <= 1 && line.count - name.range.count <= 10
    guard standsOut, name.merit >= 5 || (name.edits == 0 && name.length > 3), !text.isRecorded else {
      return nil
    }
    return name.value.impliesOrigin ? 0.5 : 0.3
  }
}
