/// The word that says whose size a value is.
enum SizeLabel {
  case us, plain, foreign

  private static let words = Lexicon<SizeLabel>([
    "US|USA|US size|USA size|size US|US men|US mens|US women|US womens|US wns|US wmns|US/CA|US/CAN|USA/CAN|CA/US|CAN/US": .us,
    "size|sizes|sz|s1ze|slze|stze|5ize|taille|talla|taglia|tamanho|größe|gr|maat|age|サイズ|尺码": .plain,
    "UK|GB|EU|EUR|euro|FR|F|DE|D|IT|I|ES|E|MX|MEX|JP|JPN|J|CN|CHN|AU|AUS|BR|RU|KR|CA|CAN|CM|asia|INT": .foreign,
  ])

  /// A label as it stands on a tag.
  struct Occurrence {
    let label: SizeLabel
    let tokens: Range<Int>
  }

  /// The labels of a tag in reading order, where `MADE IN USA` is none.
  static func occurrences(in text: TagText) -> [Occurrence] {
    let found = words.matches(in: text.bytes[...]) { match in
      guard text.isBoundary(match.range.lowerBound), text.isBoundary(match.range.upperBound) else { return false }
      let first = text.token(at: match.range.lowerBound)
      return text.lineRange(of: match.range).count == 1 && text.tokens[first].before != .apostrophe
        && (match.value != .us || !["in", "the", "madein", "of", "en", "aux"].contains(text.word(first - 1)))
    }
    return found.map { Occurrence(label: $0.value, tokens: text.tokenRange(of: $0.range)) }
  }
}

/// Pairs each label of a tag with its size, in a line (`US 10 EUR 42`, `10 US`) or in a table.
struct SizeTable {
  private let text: TagText
  private let labels: [SizeLabel.Occurrence]

  init(_ text: TagText) {
    self.text = text
    labels = SizeLabel.occurrences(in: text)
  }

  var sizes: [(label: SizeLabel.Occurrence, size: SizeExpression)] {
    var (sizes, rest) = ([(label: SizeLabel.Occurrence, size: SizeExpression)](), labels[...])
    while let first = rest.first {
      let line = text.tokens[first.tokens.lowerBound].line
      let row = rest.prefix { text.tokens[$0.tokens.lowerBound].line == line }
      rest = rest[row.endIndex...]
      sizes += zip(row, values(of: row, onLine: line)).compactMap { label, size in size.map { (label, $0) } }
    }
    return sizes
  }

  private func values(of row: ArraySlice<SizeLabel.Occurrence>, onLine line: Int) -> [SizeExpression?] {
    let tokens = text.lineTokens[line]
    let isHeader = row.reduce(0) { $0 + $1.tokens.count } == tokens.count
    if isHeader, row.count > 1, let below = sizes(fillingLineAt: tokens.upperBound), below.count == row.count { return below }
    if !isHeader, row.last?.tokens.upperBound == tokens.upperBound, text.sizeExpression(at: tokens.lowerBound) != nil {
      return ([tokens.lowerBound] + row.map(\.tokens.upperBound)).map(text.sizeExpression(at:))
    }
    return row.map { value(of: $0, isAlone: isHeader && row.count == 1, inHeader: isHeader) }
  }

  private func value(of label: SizeLabel.Occurrence, isAlone: Bool, inHeader: Bool) -> SizeExpression? {
    let last = label.tokens.upperBound - 1
    if let beside = text.token(rightOf: last).flatMap(text.sizeExpression(at:)) { return beside }
    guard inHeader else { return nil }
    if text.isRecorded { return isAlone ? sizes(fillingLineAt: last + 1)?.first : nil }
    guard var below = text.token(below: label.tokens.lowerBound) else { return nil }
    if text.tokens[below].before == .point { below -= 1 }
    return text.sizeExpression(at: below)
  }

  /// The sizes of the line that begins at a token, if it holds nothing else.
  private func sizes(fillingLineAt start: Int) -> [SizeExpression]? {
    var (sizes, next) = ([SizeExpression](), start)
    repeat {
      guard let size = text.sizeExpression(at: next) else { return nil }
      sizes.append(size)
      next = size.tokens.upperBound
    } while !text.startsLine(next)
    return sizes
  }
}
