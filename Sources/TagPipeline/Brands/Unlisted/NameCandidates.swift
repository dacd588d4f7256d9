/// Picks out the lines of a tag that could hold a name.
struct NameCandidates {
  private static let leads = Lexicon(
    listing: """
      by|made by|designed by|created by|crafted by|tailored by|styled by|handmade by|made for|made expressly for
      made exclusively for|exclusively for|expressly for|tailored for|brand|marca|marque|marke
      """)
  private static let foundings = Lexicon(listing: "est|estd|established|since|founded|depuis|desde|seit|dal")
  private static let years = 1700...2100
  private static let letterCounts = 2...30
  /// A name with the words that introduce and follow it is no longer than this.
  private static let longestLine = 2 * letterCounts.upperBound
  private static let mostWords = 5
  /// The most words that a wordmark on several lines has.
  private static let mostStackedWords = 3
  /// The least height of the smaller of two lines in the same lettering, with the taller's as 1.
  private static let sameLettering = 0.75
  /// How many lines are weighed at most; a tag puts its name early.
  private static let mostCandidates = 40

  let text: TagText
  /// The lines that a field or a listed name accounts for.
  let explained: Set<Int>

  var all: [NameCandidate] {
    var stacked: [NameCandidate] = []
    var lineCount = 0
    for line in text.lines.indices where lineCount < Self.mostCandidates {
      guard let next = candidate(onLine: line) else { continue }
      lineCount += 1
      if let last = stacked.last, continues(last, with: next) {
        stacked[stacked.count - 1].tokens = last.tokens.lowerBound..<next.tokens.upperBound
        stacked[stacked.count - 1].lines = last.lines.lowerBound...next.lines.upperBound
      } else {
        stacked.append(next)
      }
    }
    return stacked.filter { NameWording(text: text, tokens: $0.tokens).isDistinct }
  }

  /// The tokens of a line that are open to be a name: all, or the end of `MADE IN ITALY BY QUILLON`.
  private func openTokens(onLine line: Int) -> Range<Int>? {
    let tokens = text.lineTokens[line]
    guard !tokens.isEmpty else { return nil }
    if text.word(tokens.lowerBound) == "made", let by = tokens.last(where: { text.word($0) == "by" }) {
      return by..<tokens.upperBound
    }
    return explained.contains(line) ? nil : tokens
  }

  private func candidate(onLine line: Int) -> NameCandidate? {
    guard var tokens = openTokens(onLine: line), text[tokens].count <= Self.longestLine else { return nil }
    var isIntroduced = text.phrase(before: tokens.lowerBound, in: Self.leads) != nil
    if let lead = text.phrase(at: tokens.lowerBound, in: Self.leads) {
      tokens = min(text.tokenRange(of: lead.range).upperBound, tokens.upperBound)..<tokens.upperBound
      isIntroduced = true
    }
    isIntroduced = isIntroduced || isFounding(tokens.upperBound)
    if let end = tokens.dropFirst().first(where: { endsName(at: $0, before: tokens.upperBound) }) {
      isIntroduced = isIntroduced || isFounding(end)
      tokens = tokens.lowerBound..<end
    }

    guard Self.letterCounts.contains(text[tokens].count) else { return nil }
    let wording = NameWording(text: text, tokens: tokens)
    guard wording.words.count <= Self.mostWords, wording.couldBeInName else { return nil }
    guard text.sizeExpression(at: tokens.lowerBound)?.tokens != tokens else { return nil }
    return NameCandidate(tokens: tokens, lines: line...line, isIntroduced: isIntroduced)
  }

  /// Whether the rest of a line is a size, a year of founding or a trade mark's letters.
  private func endsName(at token: Int, before end: Int) -> Bool {
    guard !text.tokens[token].continuesWord else { return false }
    if isFounding(token) || (token == end - 1 && text.word(token) == "tm") { return true }
    guard let size = text.sizeExpression(at: token) else { return false }
    return size.tokens.upperBound == end && size.form != .number && text.tokens[token].before != .point
  }

  private func isFounding(_ token: Int) -> Bool {
    guard text.has(Self.foundings, at: token), let year = text.number(token + 1) else { return false }
    return Self.years.contains(year)
  }

  /// Whether a line carries on the wordmark above it.
  private func continues(_ upper: NameCandidate, with lower: NameCandidate) -> Bool {
    let upperWords = NameWording(text: text, tokens: upper.tokens)
    let lowerWords = NameWording(text: text, tokens: lower.tokens)
    let between = text.byteRange(ofTokens: upper.tokens.upperBound..<lower.tokens.lowerBound)
    guard between.isEmpty, !text.tokens[upper.tokens.upperBound - 1].after.contains(.trademark),
      upperWords.words.count + lowerWords.words.count <= Self.mostStackedWords
    else { return false }

    let areSingleNames = upperWords.isSingleName && lowerWords.isSingleName
    let above = text.lines[upper.lines.upperBound]
    let below = text.lines[lower.lines.lowerBound]
    let isInOneCase = upperWords.hasLowercase == lowerWords.hasLowercase
    guard let top = above.box, let bottom = below.box else {
      return isInOneCase && (areSingleNames || (lowerWords.isHouseWord && !upperWords.isTagWords))
    }
    let isSameLettering =
      min(top.height, bottom.height) >= Self.sameLettering * max(top.height, bottom.height)
    return below.continues(above) && isInOneCase && (isSameLettering || areSingleNames)
  }
}
