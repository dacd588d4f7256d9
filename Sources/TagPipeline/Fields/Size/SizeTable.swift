/// Pairs each label of a tag with its size, in a line (`US 10 EUR 42`, `10 US`) or in a table.
struct SizeTable {
  private let text: TagText
  private let labels: [SizeLabel.Occurrence]

  init(_ text: TagText) {
    self.text = text
    labels = SizeLabel.occurrences(in: text)
  }

  /// Whether the tag lists the sizes of several countries, the US among them.
  var hasUSColumn: Bool { labels.contains { $0.label == .us } && labels.contains { $0.label == .foreign } }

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
    if isHeader, row.count > 1, let below = sizes(fillingLineAt: tokens.upperBound) {
      if below.count == row.count { return below }
      // With a value lost or misread, no column can be trusted.
      if below.count > 1 { return [] }
    }
    if isHeader, row.count > 1, let cells = numberCells(ofLineAt: tokens.upperBound), cells.count == row.count
    {
      return cells.map(text.sizeExpression(at:))
    }
    if !isHeader, row.last?.tokens.upperBound == tokens.upperBound,
      text.sizeExpression(at: tokens.lowerBound)?.tokens.upperBound == row.first?.tokens.lowerBound
    {
      return ([tokens.lowerBound] + row.map(\.tokens.upperBound)).map(text.sizeExpression(at:))
    }
    return row.map { value(of: $0, isAlone: isHeader && row.count == 1, inHeader: isHeader) }
  }

  private func value(of label: SizeLabel.Occurrence, isAlone: Bool, inHeader: Bool) -> SizeExpression? {
    let last = label.tokens.upperBound - 1
    if let beside = text.token(rightOf: last).flatMap(text.sizeExpression(at:)) { return beside }
    guard inHeader, isAlone || label.label.isRegion else { return nil }
    if text.isRecorded { return isAlone ? sizes(fillingLineAt: last + 1)?.first : nil }
    guard var below = text.token(below: label.tokens.lowerBound) else { return nil }
    if text.tokens[below].before == .point { below -= 1 }
    return text.sizeExpression(at: below).flatMap { text.tokens[below].continuesWord ? nil : $0 }
  }

  /// The first token of each word of a line of numbers, some of which, like a foot's `25.3`, are no sizes.
  private func numberCells(ofLineAt start: Int) -> [Int]? {
    guard start < text.tokens.count else { return nil }
    let cells = text.lineTokens[text.tokens[start].line].filter {
      !text.marks(before: $0).isDisjoint(with: [.space, .newline])
    }
    return cells.allSatisfy { text.tokens[$0].kind == .digits } ? cells : nil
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
