/// Pairs each label of a tag with its size, in a line (`US 10 EUR 42`, `10 US`) or in a table.
struct SizeTable {
  private static let footLengths = Lexicon(listing: "CM|MM|JP|JPN|CHN|JP CHN")
  /// More columns than any table has.
  private static let mostColumns = 8
  /// How many lines under a shoe's headings are tried as their row.
  private static let rowReach = 2

  private let text: TagText
  private let labels: [SizeLabel.Occurrence]
  /// Whether one heading follows another, so that the line after a heading need not be its value.
  private let isScrambled: Bool
  /// Whether it gives the length of the foot beside the UK and European sizes, as a shoe's label does.
  private(set) var listsFootLength = false
  private(set) var isOfShoes = false

  init(_ text: TagText) {
    self.text = text
    labels = SizeLabel.occurrences(in: text)
    let headings = labels.filter { $0.kind.isRegion && text.fillsLines($0.tokens) }
    isScrambled = zip(headings, headings.dropFirst()).contains {
      $0.tokens.upperBound == $1.tokens.lowerBound
    }
    let namesFootLength = labels.contains { Self.footLengths.contains(text[$0.tokens]) }
    listsFootLength = namesFootLength && hasColumn(.uk) && hasColumn(.europe) && !text.hasMark(.percent)
    isOfShoes = listsFootLength && hasUSColumn
  }

  /// Whether the tag lists the sizes of several countries, the US among them.
  var hasUSColumn: Bool { labels.contains { $0.kind == .us } && labels.contains { $0.kind == .foreign } }

  var sizes: [(label: SizeLabel.Occurrence, size: SizeExpression)] {
    var sizes: [(label: SizeLabel.Occurrence, size: SizeExpression)] = []
    var rest = labels[...]
    while let first = rest.first {
      let line = text.tokens[first.tokens.lowerBound].line
      let row = rest.prefix { text.tokens[$0.tokens.lowerBound].line == line }
      rest = rest[row.endIndex...]
      for (label, size) in zip(row, values(of: row, onLine: line)) {
        if let size, !hasLostPoint(size, under: label) { sizes.append((label, size)) }
      }
    }
    return sizes
  }

  /// Whether a size is too large for a shoe, as the `US 65` that was 6.5 is.
  private func hasLostPoint(_ size: SizeExpression?, under label: SizeLabel.Occurrence) -> Bool {
    guard isOfShoes, label.kind == .us, let size, let number = Int(size.size) else { return false }
    return number > LoneNumbers.largest
  }

  private func hasColumn(_ wanted: ShoeRow.System) -> Bool { labels.contains { system(of: $0) == wanted } }

  private func system(of label: SizeLabel.Occurrence) -> ShoeRow.System {
    if label.kind == .us { return .us }
    return ShoeRow.systems[text[label.tokens]] ?? .other
  }

  /// The US size of a row under shoe headings, if the other systems vouch for it.
  private func shoeSizes(under row: ArraySlice<SizeLabel.Occurrence>, onLine line: Int) -> [SizeExpression?]?
  {
    guard row.count <= Self.mostColumns else { return nil }
    let columns = row.map(system(of:))
    for below in (line + 1..<text.lines.count).prefix(Self.rowReach) where !text.lineTokens[below].isEmpty {
      guard let size = ShoeRow(columns: columns, row: text.lines[below].text).usSize else { continue }
      return columns.map {
        $0 == .us ? SizeExpression(size: size, form: .number, tokens: text.lineTokens[below]) : nil
      }
    }
    return nil
  }

  private func values(of row: ArraySlice<SizeLabel.Occurrence>, onLine line: Int) -> [SizeExpression?] {
    let tokens = text.lineTokens[line]
    let isHeader = row.reduce(0) { $0 + $1.tokens.count } == tokens.count
    if isHeader, row.count > 1, let cells = cells(under: row, onLine: line) { return cells }
    if !isHeader, labelsFollowSizes(in: row, onLine: line) {
      let starts = [tokens.lowerBound] + row.map(\.tokens.upperBound)
      return starts.map(text.sizeExpression(at:))
    }
    return row.map { value(of: $0, isAlone: isHeader && row.count == 1, inHeader: isHeader) }
  }

  /// Whether a line opens with a size and ends with a label: `42 EU 10 US`.
  private func labelsFollowSizes(in row: ArraySlice<SizeLabel.Occurrence>, onLine line: Int) -> Bool {
    let tokens = text.lineTokens[line]
    guard row.last?.tokens.upperBound == tokens.upperBound else { return false }
    return text.sizeExpression(at: tokens.lowerBound)?.tokens.upperBound == row.first?.tokens.lowerBound
  }

  /// The sizes under a line of headings; `nil` where the next line is no row of a table.
  private func cells(under row: ArraySlice<SizeLabel.Occurrence>, onLine line: Int) -> [SizeExpression?]? {
    let start = text.lineTokens[line].upperBound
    // `JP CHN` is one label, since readers run its two headings together.
    let columns = row.count + row.count { text[$0.tokens].elementsEqual("jpchn".utf8) }
    let sizes = sizes(fillingLineAt: start) ?? []
    let numbers = numberCells(ofLineAt: start) ?? []
    let cells: [SizeExpression?] = sizes.count > 1 ? sizes : numbers.map(text.sizeExpression(at:))
    if cells.count == columns, !zip(cells, row).contains(where: { hasLostPoint($0, under: $1) }) {
      return cells
    }
    if isOfShoes, let sizes = shoeSizes(under: row, onLine: line) { return sizes }
    // With a value lost or misread, no column can be trusted.
    let isRow = sizes.count > 1 || (isOfShoes && numbers.count > 1)
    return isRow ? [] : nil
  }

  private func value(of label: SizeLabel.Occurrence, isAlone: Bool, inHeader: Bool) -> SizeExpression? {
    let last = label.tokens.upperBound - 1
    if let beside = text.token(rightOf: last).flatMap(text.sizeExpression(at:)) { return beside }
    guard inHeader, isAlone || label.kind.isRegion else { return nil }
    if text.lines[text.tokens[last].line].box == nil {
      return isAlone && !isScrambled ? sizes(fillingLineAt: last + 1)?.first : nil
    }
    guard var below = text.token(below: label.tokens.lowerBound) else { return nil }
    if text.tokens[below].before.isDecimalMark { below -= 1 }
    return text.tokens[below].continuesWord ? nil : text.sizeExpression(at: below)
  }

  /// The first token of each word of a line of numbers, some of which, like a foot's `25.3`, are no sizes.
  private func numberCells(ofLineAt start: Int) -> [Int]? {
    guard start < text.tokens.count else { return nil }
    let cells = text.lineTokens[text.tokens[start].line].filter {
      text.marks(before: $0).contains(anyOf: [.space, .newline])
    }
    return cells.allSatisfy { text.tokens[$0].kind == .digits } ? cells : nil
  }

  /// The sizes of the line that begins at a token, if it holds nothing else.
  private func sizes(fillingLineAt start: Int) -> [SizeExpression]? {
    var sizes: [SizeExpression] = []
    var next = start
    repeat {
      guard let size = text.sizeExpression(at: next) else { return nil }
      sizes.append(size)
      next = size.tokens.upperBound
    } while !text.startsLine(next)
    return sizes
  }
}
