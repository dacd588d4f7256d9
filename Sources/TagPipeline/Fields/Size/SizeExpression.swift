/// Tokens that can be read as a size, whatever stands around them.
struct SizeExpression {
  enum Form {
    /// `M`, `XL`.
    case letters
    /// `G` or `CH` without the English letter, and `XI` for `XL`.
    case translation
    /// `L/G`, `S/P/CH`, `S/M`.
    case chain
    /// `MEDIUM`, `ONE SIZE`.
    case word
    /// Numbers with a unit that only sizes have: `W32 L30`, `18 MONTHS`.
    case measure
    /// `4-5 YEARS`, which on a child's tag explains the letter size, if there is one.
    case age
    /// `10`, `6.5`, `8-10`, `34B`.
    case number
  }

  let size: String
  let form: Form
  let tokens: Range<Int>
}

extension TagText {
  /// How long a line must be, and may be, to hold a misread size and nothing else.
  private static let misreadSizeLengths = 4...16
  /// Other words may follow a misread `ONE SIZE`, which has this many letters.
  private static let oneSizeLength = 7
  /// A shorter rest of a word could be any word's end.
  private static let shortestRunOnWord = 4
  /// The inches that count as a waist and as a length beside `W`, `L` or `x`.
  private static let markedWaists = 22...60
  private static let markedLengths = 26...40

  /// The size that begins at a token.
  func sizeExpression(at start: Int) -> SizeExpression? {
    guard start < tokens.count, !tokens[start].before.contains(.currency) else { return nil }
    let found =
      waistAndLength(at: start) ?? spanningSize(at: start) ?? letterSize(at: start) ?? numericSize(at: start)
    guard let found else { return nil }
    let isOtherAmount = tokens[found.tokens.upperBound - 1].after.contains(anyOf: [
      .percent, .degree, .currency,
    ])
    return isOtherAmount ? nil : found
  }

  /// The word or chain that the line beginning at a token holds with a letter misread, as in `XL TG E6`.
  func misreadSize(at start: Int) -> SizeExpression? {
    guard startsLine(start) else { return nil }
    let words = lineTokens[tokens[start].line]
    let line = byteRange(ofTokens: words)
    guard Self.misreadSizeLengths.contains(line.count), !isRead(words, as: \.verbatim) else { return nil }

    let found = LetterSizes.misreadSpellings.matches(in: bytes[line]).filter { match in
      let isLongEnough = match.length >= Self.misreadSizeLengths.lowerBound
      let opensLine = match.range.lowerBound == line.lowerBound
      let mayRunOn = match.value.size == "OS" && match.length >= Self.oneSizeLength
      return isLongEnough && opensLine && (match.range == line || mayRunOn)
    }
    guard let best = found.first else { return nil }
    let hasRival = found.contains { $0.merit == best.merit && $0.value.size != best.value.size }
    return hasRival ? nil : SizeExpression(size: best.value.size, form: best.value.form, tokens: words)
  }

  /// `S/M` or `L-XL`.
  private func spanningSize(at start: Int) -> SizeExpression? {
    let gap = marks(before: start + 1).subtracting(.space)
    guard gap == .slash || gap == .dash,
      let lower = LetterSizes.spellings[self[start]], let upper = LetterSizes.spellings[self[start + 1]],
      lower.form != .translation, upper.form != .translation,
      LetterSizes.areNeighbours(lower.size, upper.size)
    else { return nil }
    return SizeExpression(size: "\(lower.size)/\(upper.size)", form: .chain, tokens: start..<start + 2)
  }

  private func letterSize(at start: Int) -> SizeExpression? {
    let rest = bytes[tokens[start].bytes.lowerBound...]
    guard let match = LetterSizes.spellings.longestMatch(startOf: rest, where: isOneSize) else { return nil }
    let range = tokenRange(of: match.range)
    let isSplit = match.value.size == "L" && match.value.form == .letters && range.count > 1
    return SizeExpression(size: match.value.size, form: isSplit ? .chain : match.value.form, tokens: range)
  }

  private func isOneSize(_ match: Lexicon<LetterSizes.Spelling>.Match) -> Bool {
    guard isBoundary(match.range.upperBound) else { return isLabelledAndRunOn(match) }
    let range = tokenRange(of: match.range)
    guard range.count > 1 else { return true }
    let mayBeSplit = match.value.form != .letters || match.value.size.contains("X")
    // Letters on several lines are one size only if nothing else stands on those lines.
    if lineRange(of: match.range).count > 1 {
      return mayBeSplit && fillsLines(range) && !opensWithCross(range)
    }
    // `X L` and `L/G` are sizes, but `S M` are two.
    return mayBeSplit || match.value.size == "L" || tokens[range.lowerBound + 1].before != .space
  }

  /// Whether the first token is an `X` that may be a crossed-out care symbol, as it is anywhere on a care label.
  private func opensWithCross(_ range: Range<Int>) -> Bool {
    guard word(range.lowerBound) == "x", !isVerbatim else { return false }
    return hasMark(.percent) || hasMark(.degree) || mentionsCare
  }

  /// Whether a size with its label runs into the next word, as in `SIZEXLHEIGHT`.
  private func isLabelledAndRunOn(_ match: Lexicon<LetterSizes.Spelling>.Match) -> Bool {
    guard bytes[match.range].starts(with: "size".utf8), lineRange(of: match.range).count == 1 else {
      return false
    }
    let wordEnd = tokens[token(at: match.range.upperBound)].bytes.upperBound
    let rest = bytes[match.range.upperBound..<wordEnd]
    return rest.count >= Self.shortestRunOnWord && Vocabulary.words[rest] == .instruction
  }

  /// `W32 L30`, `32W x 30L`, `32x30`, `WAIST 32 INSEAM 30`, or `W32` alone.
  private func waistAndLength(at start: Int) -> SizeExpression? {
    let hasWaistLabel = tokens[start].kind == .letters
    let waistToken = hasWaistLabel ? start + 1 : start
    guard let waist = number(waistToken), Self.markedWaists.contains(waist) else { return nil }
    if hasWaistLabel, !["w", "waist"].contains(word(start)) { return nil }
    // The end of a date or a code is no waist.
    if !hasWaistLabel, [.slash, .dash, .point].contains(tokens[start].before), number(start - 1) != nil {
      return nil
    }

    let waistEnd = waistToken + 1
    var next = waistEnd
    if ["w", "wx"].contains(word(next)) { next += 1 }
    if word(next) == "x" { next += 1 }
    if ["l", "xl", "length", "inseam", "leg"].contains(word(next)) { next += 1 }

    let isMarked = hasWaistLabel || next > waistEnd || marks(before: waistEnd).contains(.times)
    if isMarked, let length = number(next), Self.markedLengths.contains(length) {
      let hasLengthUnit = word(next + 1) == "l" && !startsLine(next + 1)
      let end = hasLengthUnit ? next + 2 : next + 1
      return SizeExpression(size: "\(waist)x\(length)", form: .measure, tokens: start..<end)
    }
    guard hasWaistLabel, !startsLine(waistToken) else { return nil }
    return SizeExpression(size: String(waist), form: .number, tokens: start..<waistEnd)
  }
}
