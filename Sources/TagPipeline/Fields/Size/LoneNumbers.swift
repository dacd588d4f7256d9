/// Judges the numbers that fill a line, which may as well be a batch, a care symbol or a tape measure.
struct LoneNumbers {
  private static let temperatures: Set = ["30", "40", "60", "30C", "40C", "60C"]
  /// Words that, at the end of the line above, say that a number is something else.
  private static let otherLabels = Lexicon(
    listing: """
      by|no|nr|number|inspector|inspected|operator|qc|lot|cut|style|model|art|item|ref|order|po|batch|bundle|dept|line
      shade|color|colour|col|qty|pack|of|chest|bust|hip|length|inseam|sleeve|neck|upf|spf|price
      """)
  /// The largest number that is an adult's size.
  static let largest = 60
  /// Unicode's geometric shapes, as which a reader gives the symbols for bleach and drying.
  private static let shapes: ClosedRange<UInt32> = 0x25A0...0x25FF
  private static let waists = 24...38
  /// The prominence that a bare number needs.
  private static let leastProminence = 0.7
  /// More numbers on lines of their own are a tape measure, even with some of them misread.
  private static let mostLoneNumbers = 4
  /// How many numbers in a row make a scale.
  private static let scaleLength = 3

  let text: TagText

  func sizes(among numbers: [SizeExpression]) -> [SizeExpression] {
    guard !numbers.isEmpty, !text.isCluttered, numbers.count <= Self.mostLoneNumbers, !showsScale else {
      return []
    }
    let firstSymbolLine = self.firstSymbolLine
    return numbers.filter { size in
      let first = size.tokens.lowerBound
      let isSymbol = couldBeSymbol(size) && text.tokens[first].line >= firstSymbolLine
      return !isSymbol && !text.has(Self.otherLabels, at: first - 1) && couldBeSize(size)
    }
  }

  /// A wash symbol holds a temperature, and a reader takes the other symbols for single digits.
  private func couldBeSymbol(_ size: SizeExpression) -> Bool {
    guard text.fillsLines(size.tokens) else { return false }
    return Self.temperatures.contains(size.size) || (size.size.count == 1 && !text.isVerbatim)
  }

  /// The first line on which a number may be a care symbol.
  ///
  /// On a care label that is any line, and on other tags any from the fibres or the origin down.
  private var firstSymbolLine: Int {
    let showsCare = text.mentionsCare || text.lines.indices.contains(where: isCareSymbol(line:))
    if showsCare || text.hasMark(.degree) { return 0 }
    let firstShare = text.tokens.first { $0.after.contains(.percent) }?.line ?? text.lines.count
    return (0..<firstShare).first(where: text.isTagWording(line:)) ?? firstShare
  }

  private func isCareSymbol(line: Int) -> Bool {
    let tokens = text.lineTokens[line]
    return (tokens.count == 1 && text.word(tokens.lowerBound) == "p")
      || text.lines[line].text.unicodeScalars.contains { Self.shapes.contains($0.value) }
  }

  /// Whether the text holds numbers that count up, as a ruler does.
  private var showsScale: Bool {
    let values = Set(text.tokens.indices.compactMap(text.number))
    return values.contains { start in (1..<Self.scaleLength).allSatisfy { values.contains(start + $0) } }
  }

  private func couldBeSize(_ size: SizeExpression) -> Bool {
    let first = size.tokens.lowerBound
    guard let value = text.number(first) else { return true }
    let isPadded = value > 0 && text[first].count > String(value).count
    guard value <= Self.largest, !isPadded, !text.tokens[first].before.contains(.hash),
      text.isRead(size.tokens, as: \.loneNumber)
    else { return false }
    // 3M also makes reflective tape and padding.
    if size.size == "3M" { return text.isVerbatim || text.hasTagWording }
    if size.tokens.count > 1 { return true }
    let isUsual = (value > 0 && value.isMultiple(of: 2)) || Self.waists.contains(value)
    return (isUsual || text.isVerbatim) && text.prominence(of: size) >= Self.leastProminence
  }
}
