/// Tells a tag from the other text that a photo of a garment shows.
extension TagText {
  private static let events = Lexicon(
    listing: "tour|tours|festival|concert|gira|tournée|arena|stadium|tickets")
  private static let months = Lexicon(
    listing: """
      jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|january|february|march|april|june|july|august
      september|october|november|december
      """)
  private static let care = Lexicon(
    listing: """
      wash|bleach|tumble|dryclean|laver|lavage|javel|lavar|lavado|lavagg|wasch|wäsche|wassen|tvätt|vask|yıka|prać|洗
      стирк
      """)
  /// How many tokens are searched for a tag's wording.
  private static let mostTokens = 500
  /// How many dates and places make a list of them without a word such as `TOUR`.
  private static let leastStops = 3
  private static let shortestPlaceName = 4

  /// Whether a line holds a care instruction, a fibre's share, an origin or other wording of tags.
  func isTagWording(line: Int) -> Bool { lineTokens[line].contains(where: isTagWording(token:)) }

  /// Whether a line speaks of washing, in one of the usual languages.
  func isCareText(line: Int) -> Bool { !Self.care.matches(in: bytes[byteRange(ofLine: line)]).isEmpty }

  var hasTagWording: Bool { tokens.indices.prefix(Self.mostTokens).contains(where: isTagWording(token:)) }

  /// Whether the text lists dates and places, as the back of a tour's shirt does.
  var listsEvents: Bool {
    let stops = lines.indices.count(where: isStop(line:))
    guard tokens.indices.contains(where: isEvent) else { return stops >= Self.leastStops }
    return stops > 0 || !hasTagWording
  }

  func isEvent(_ token: Int) -> Bool { has(Self.events, at: token) }

  private func isTagWording(token: Int) -> Bool {
    let word = self[token]
    if tokens[token].after.contains(.degree) || Vocabulary.words[word] == .instruction { return true }
    let followsShare = tokens[token].before.contains(.percent)
    return Vocabulary.stems.longestMatch(startOf: word) != nil
      || (followsShare && Fibre.names.longestMatch(startOf: word) != nil)
  }

  /// `JUNE 12`, `6/12 BOSTON` or `Boston, MA`.
  private func isStop(line: Int) -> Bool {
    let range = lineTokens[line]
    guard range.count >= 2, !isTagWording(line: line) else { return false }
    let hasMonth = range.contains { has(Self.months, at: $0) }
    let hasNumber = range.contains { number($0) != nil }
    return (hasMonth && hasNumber) || isDateAndPlace(range) || endsWithRegion(range)
  }

  /// `6/12 BOSTON`, but not the size `4-5 YEARS`.
  private func isDateAndPlace(_ line: Range<Int>) -> Bool {
    let first = line.lowerBound
    guard line.count > 2, number(first) != nil, number(first + 1) != nil,
      tokens[first + 1].before.contains(anyOf: [.slash, .point, .dash])
    else { return false }
    let namesPlace = line.contains { tokens[$0].kind == .letters && self[$0].count >= Self.shortestPlaceName }
    let sizeForm = sizeExpression(at: first)?.form
    return namesPlace && (sizeForm == nil || sizeForm == .number)
  }

  /// `Boston, MA`.
  private func endsWithRegion(_ line: Range<Int>) -> Bool {
    let last = line.upperBound - 1
    return tokens[last].before.contains(.comma) && tokens[last].kind == .letters
      && self[last - 1].count >= Self.shortestPlaceName
  }
}
