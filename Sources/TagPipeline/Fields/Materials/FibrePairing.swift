/// Decides which fibre each share of a tag belongs to.
struct FibrePairing {
  private typealias Mention = Fibre.Mention

  /// How many bytes may stand between a share and its fibre, as in `60% RESPONSIBLY SOURCED ORGANIC COTTON`.
  static let reach = 32
  /// The merit that a misread name needs inside other letters, and as a word of its own.
  private static let leastMerit = 4.0
  private static let leastMeritOfWord = 2.5

  private let text: TagText
  private let shares: [FibreShare]
  /// The fibres named before the first share, between each two, and after the last.
  private let gaps: [ArraySlice<Mention>]
  /// Whether the tag prints `COTTON 60%` and not `60% COTTON`.
  private let nameComesFirst: Bool

  init(text: TagText, shares: [FibreShare], fibres: [Fibre.Mention]) {
    var gaps: [ArraySlice<Mention>] = []
    gaps.reserveCapacity(shares.count + 1)
    var rest = fibres[...]
    for share in shares {
      let gap = rest.prefix { $0.range.lowerBound < share.range.lowerBound }
      gaps.append(gap)
      rest = rest[gap.endIndex...]
    }
    gaps.append(rest)

    self.text = text
    self.shares = shares
    self.gaps = gaps
    nameComesFirst = Self.namesComeFirst(shares: shares, gaps: gaps, in: text)
  }

  /// Each share votes by the side on which a name stands on its own line.
  private static func namesComeFirst(shares: [FibreShare], gaps: [ArraySlice<Mention>], in text: TagText)
    -> Bool
  {
    var votes = 0
    for (index, share) in shares.enumerated() {
      if let before = gaps[index].last, text.line(at: before.range.lowerBound) == share.line { votes += 1 }
      if let after = gaps[index + 1].first, text.line(at: after.range.lowerBound) == share.line { votes -= 1 }
    }
    guard votes == 0 else { return votes > 0 }
    let opensWithName = !gaps[0].isEmpty && gaps[shares.count].isEmpty
    // Codes such as `CO` are too short to be sought everywhere, so they count only where no name votes.
    return opensWithName || opensWithCode(shares, in: text)
  }

  /// Whether a code stands before the first share, and nothing after the last: `CO 95% EA 5%`.
  private static func opensWithCode(_ shares: [FibreShare], in text: TagText) -> Bool {
    guard let first = shares.first, let last = shares.last, !first.range.isEmpty, !last.range.isEmpty else {
      return false
    }
    let start = text.token(at: first.range.lowerBound)
    let endsLine = text.startsLine(text.tokenRange(of: last.range).upperBound)
    return endsLine && !text.startsLine(start) && Fibre.codes.contains(text[start - 1])
  }

  func component(ofShare index: Int) -> Blend.Component {
    let share = shares[index]
    let mention = nameComesFirst ? fibre(before: index) : fibre(after: index)
    var lines = [share.line]
    if let mention { lines += text.lineRange(of: mention.range).lazy.filter { $0 != share.line } }
    return Blend.Component(tenths: share.tenths, fibre: mention?.value, isSure: share.hasSign, lines: lines)
  }

  /// The blends, the first with any new fibre that stands next to it without a share.
  func addingStrayFibres(to blends: [Blend]) -> [Blend] {
    guard var first = blends.first, first.total < FibreShare.whole, !nameComesFirst else {
      return blends
    }
    let lines = first.components.flatMap(\.lines)
    var addedCount = 0
    for (index, gap) in gaps.prefix(first.components.count + 1).enumerated() {
      for mention in gap.prefix(Self.reach) {
        let line = text.line(at: mention.range.lowerBound)
        let isNew = !first.components.contains { $0.fibre == mention.value }
        let isAdjacent = lines.contains { abs($0 - line) <= 1 }
        guard isNew, isAdjacent, !GarmentPart.isMinorNamed(onLine: line, in: text) else { continue }
        first.components.insert(Blend.Component(fibre: mention.value, lines: [line]), at: index + addedCount)
        addedCount += 1
      }
    }
    return [first] + blends.dropFirst()
  }

  private func fibre(after index: Int) -> Mention? {
    let start = shares[index].range.upperBound
    let end = index + 1 < shares.count ? shares[index + 1].range.lowerBound : text.bytes.count
    guard start < end else { return nil }
    let exact = gaps[index + 1].first.flatMap { $0.range.lowerBound - start <= Self.reach ? $0 : nil }
    if let exact, text.line(at: exact.range.lowerBound) == shares[index].line { return exact }

    let line = text.byteRange(ofLine: text.line(at: start))
    let words = start..<min(end, line.upperBound, start + Self.reach)
    if let found = code(atToken: text.token(at: start)) ?? misread(in: words) { return found }
    // A fibre further down belongs to a share that was not read.
    return exact.flatMap { text.line(at: $0.range.lowerBound) <= text.line(at: start) + 1 ? $0 : nil }
  }

  private func fibre(before index: Int) -> Mention? {
    let start = index > 0 ? shares[index - 1].range.upperBound : 0
    let end = shares[index].range.lowerBound
    guard start < end else { return nil }
    if let exact = gaps[index].last, end - exact.range.upperBound <= Self.reach { return exact }
    let line = text.byteRange(ofLine: text.line(at: end - 1))
    let words = max(start, line.lowerBound, end - Self.reach)..<end
    return code(atToken: text.token(at: end - 1)) ?? misread(in: words)
  }

  private func code(atToken token: Int) -> Mention? {
    let range = text.tokens[token].bytes
    return Fibre.codes[text[token]].map { Mention(value: $0, range: range, length: range.count) }
  }

  private func misread(in range: Range<Int>) -> Mention? {
    let loose = Fibre.misreadNames.matches(in: text.bytes[range]).filter { match in
      let words = text[text.tokenRange(of: match.range)]
      let isWholeWord = words.count <= match.range.count + 1
      let leastMerit = isWholeWord ? Self.leastMeritOfWord : Self.leastMerit
      return match.merit >= leastMerit && !Vocabulary.isTagWord(words)
    }
    guard let best = loose.first else { return nil }
    let hasRival = loose.contains { $0.value != best.value && $0.merit == best.merit }
    return hasRival ? nil : best
  }
}
