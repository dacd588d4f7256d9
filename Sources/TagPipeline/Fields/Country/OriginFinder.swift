/// Finds the country of origin, letting the languages of a label vote.
struct OriginFinder {
  /// One statement of the origin.
  struct Statement {
    /// The weight of a clean phrase and name.
    static let clean = 1.0
    /// The weight that a country needs to be claimed.
    static let enough = 0.5

    let name: Country.Match
    var weight: Double
  }

  /// The weight of a misread name after a phrase, before its edits a letter are taken off.
  private static let misread = 0.9
  /// What `WOVEN IN` weighs against `MADE IN`.
  private static let clothShare = 0.7
  private static let continents = Lexicon(
    listing: "North America|South America|Central America|Latin America")
  /// By how much the first country must lead the second.
  private static let leastLead = 0.15
  private static let misreadNames = LooseLexicon(Country.names, tolerance: 0.34)
  /// More bytes than any country's name has.
  static let reach = 32
  /// More languages than any label has.
  private static let mostPhrases = 50
  /// The fewest letters from which a cropped name is recognised.
  private static let shortestStem = 4

  private let text: TagText
  private var statements: [Statement] = []

  init(_ text: TagText) {
    self.text = text
    for phrase in OriginPhrase.occurrences(in: text).prefix(Self.mostPhrases) {
      guard var statement = statement(after: phrase.upperBound) else { continue }
      if OriginPhrase.isOfCloth(phrase, in: text) { statement.weight *= Self.clothShare }
      statements.append(statement)
    }

    guard !statements.contains(where: { $0.weight == Statement.clean }) else { return }
    let linesRead = Set(statements.map { text.line(at: $0.name.range.lowerBound) })
    statements += StrayCountries(text: text).statements(outside: linesRead)
  }

  /// The bytes that name an origin, and therefore no brand.
  var names: [Range<Int>] { statements.filter { $0.weight >= Statement.enough }.map(\.name.range) }

  /// The country with the most weight, if that is enough and no other has nearly as much.
  var country: FoundValue<String>? {
    guard let winner = statements.map(\.name).firstIfAllAgree?.value ?? leader else { return nil }
    var weight = 0.0
    var lines: [Int] = []
    for statement in statements where statement.name.value == winner {
      weight += statement.weight
      lines += text.lineRange(of: statement.name.range)
    }
    return weight >= Statement.enough ? FoundValue(winner.name, lines: lines) : nil
  }

  private var leader: Country? {
    var weights: [Country: Double] = [:]
    for statement in statements { weights[statement.name.value, default: 0] += statement.weight }
    guard let most = weights.values.max() else { return nil }
    let leaders = weights.filter { $0.value > most - Self.leastLead }
    return leaders.count == 1 ? leaders.first?.key : nil
  }

  private func statement(after phraseEnd: Int) -> Statement? {
    let rest = text.bytes[phraseEnd...].without(prefix: "the").prefix(Self.reach)
    guard !rest.isEmpty, Self.continents.longestMatch(startOf: rest) == nil else { return nil }
    if let place = PlaceName(text: text).country(beginning: rest) {
      let namesEvent = text.isEvent(text.tokenRange(of: place.range).upperBound)
      return namesEvent ? nil : Statement(name: place, weight: Statement.clean)
    }

    let lineEnd = text.byteRange(ofLine: text.line(at: rest.startIndex)).upperBound
    let line = rest.prefix(lineEnd - rest.startIndex)
    let opening = Self.misreadNames.matches(in: line).filter { $0.range.lowerBound <= line.startIndex + 1 }
    guard let name = text.likeliestCountry(among: opening, in: line) ?? croppedName(line) else { return nil }
    return Statement(name: name, weight: Self.misread - name.edits / Double(name.length))
  }

  /// A name whose end is cut off, such as `BANGL`.
  private func croppedName(_ bytes: ArraySlice<UInt8>) -> Country.Match? {
    guard bytes.count >= Self.shortestStem else { return nil }
    return Country.names.completions(of: bytes).firstIfAllAgree
  }
}
