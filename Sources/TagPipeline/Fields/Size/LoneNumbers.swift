/// Judges the numbers that fill a line, which may as well be a batch, a care symbol or a tape measure.
struct LoneNumbers {
  private static let temperatures: Set = ["30", "40", "60", "30C", "40C", "60C"]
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
      let isTemperature =
        Self.temperatures.contains(size.size) && text.tokens[size.tokens.lowerBound].line >= firstSymbolLine
      return !isTemperature && couldBeSize(size)
    }
  }

  /// The first line on which a number may be the temperature in a wash symbol.
  ///
  /// On a care label that is any line, and on other tags any from the fibres down.
  private var firstSymbolLine: Int {
    let showsCare = text.lines.indices.contains { text.isCareText(line: $0) || isCareSymbol(line: $0) }
    if showsCare || text.hasMark(.degree) { return 0 }
    return text.tokens.first { $0.after.contains(.percent) }?.line ?? text.lines.count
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
