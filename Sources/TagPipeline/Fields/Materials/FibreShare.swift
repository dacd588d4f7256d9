/// A percentage on a tag.
struct FibreShare {
  /// The tenths in one percent, and in the whole.
  static let percent = 10
  static let whole = 100 * percent

  private static let mostDigits = 3
  /// What a percent sign is misread as, in one or two pieces.
  private static let misreadSigns = Lexicon(listing: "x|z|o|0|k|s")
  private static let mostSignPieces = 2
  /// The two digits that a percent sign looks like.
  private static let signAsDigits = 96

  /// In tenths of a percent; `nil` when the digits are lost or make no share.
  let tenths: Int?
  /// The bytes of the number; empty where only the percent sign is left.
  let range: Range<Int>
  let line: Int
  /// Whether it is an aside, as in `60% cotton (20% recycled)`.
  let isInBrackets: Bool
  /// Whether the percent sign was read, which shows where the digits end.
  var hasSign = true

  /// `70` or `28.5`.
  static func spelling(ofTenths tenths: Int) -> String {
    let (units, fraction) = tenths.quotientAndRemainder(dividingBy: percent)
    return fraction == 0 ? String(units) : "\(units).\(fraction)"
  }

  /// The shares of a tag in reading order; a number counts without its sign beside a fibre's name.
  static func all(in text: TagText, fibres: [Fibre.Mention]) -> [FibreShare] {
    guard !fibres.isEmpty || text.hasMark(.percent) else { return [] }
    let shares = signedOrLeading(in: text, fibres: fibres)
    guard !shares.contains(where: \.hasSign) else { return shares }
    let trailing = fibres.compactMap { unsigned(after: $0.range, in: text) }
    return trailing.count >= max(2, shares.count) ? trailing : shares
  }

  /// The number that follows a name, as in `wool 70, nylon 30`.
  private static func unsigned(after fibre: Range<Int>, in text: TagText) -> FibreShare? {
    let next = text.tokenRange(of: fibre).upperBound
    guard !text.startsLine(next), let value = text.number(next), value <= 100 else { return nil }
    return FibreShare(tenths: value * percent, tokens: next..<next + 1, in: text)
  }

  private static func signedOrLeading(in text: TagText, fibres: [Fibre.Mention]) -> [FibreShare] {
    var startsFibre = [Bool](repeating: false, count: text.bytes.count + 1)
    for fibre in fibres { startsFibre[fibre.range.lowerBound] = true }

    return text.tokens.indices.compactMap { index in
      let token = text.tokens[index]
      if token.after.contains(.percent) { return signed(endingAt: index, in: text) }
      if token.kind == .digits { return unsigned(at: index, in: text, startsFibre: startsFibre) }
      let followsLoneSign = token.before.contains([.newline, .percent])
      return followsLoneSign ? FibreShare(lostAt: token.bytes.lowerBound, line: token.line) : nil
    }
  }

  private static func signed(endingAt last: Int, in text: TagText) -> FibreShare {
    let end = text.tokens[last].bytes.upperBound
    func isNumeric(from token: Int) -> Bool {
      let length = end - text.tokens[token].bytes.lowerBound
      return length <= mostDigits && text[token].allSatisfy { Lookalikes.digit(for: $0) != nil }
    }
    guard isNumeric(from: last) else { return FibreShare(lostAt: end, line: text.tokens[last].line) }
    var first = last
    while text.tokens[first].isGlued, isNumeric(from: first - 1) { first -= 1 }

    let tokens = first..<last + 1
    let digits = text[tokens].compactMap(Lookalikes.digit)
    if let decimal = decimal(withFraction: digits, at: tokens, in: text) { return decimal }
    // The thin first digit of `100%` is often lost or misread.
    let isWhole = digits.count >= 2 && digits.decimalValue.isMultiple(of: 100)
    return FibreShare(tenths: isWhole ? whole : digits.decimalValue * percent, tokens: tokens, in: text)
  }

  /// `28.5` or `28.50`, of which `tokens` are the fraction.
  private static func decimal(withFraction digits: [UInt8], at tokens: Range<Int>, in text: TagText)
    -> FibreShare?
  {
    let mark = text.tokens[tokens.lowerBound].before
    guard mark.isDecimalMark, let units = text.number(tokens.lowerBound - 1), units < 100 else { return nil }
    let isPadded = mark == .point && digits.count == 2 && digits[1] == UInt8(ascii: "0")
    guard digits.count == 1 || isPadded else { return nil }
    // A comma also parts the items of a list, so it leaves the share in doubt.
    let tenths = mark == .point ? units * percent + digits.prefix(1).decimalValue : 0
    return FibreShare(tenths: tenths, tokens: tokens.lowerBound - 1..<tokens.upperBound, in: text)
  }

  /// A share whose percent sign is missing, or was read as `96`, `X` or `0/0`.
  private static func unsigned(at index: Int, in text: TagText, startsFibre: [Bool]) -> FibreShare? {
    guard let value = text.number(index), value > 0, !text.startsLine(index + 1) else { return nil }
    var end = index + 1
    while end <= index + mostSignPieces, !text.startsLine(end + 1), text.has(misreadSigns, at: end) {
      end += 1
    }

    let next = text.tokens[end]
    let start = next.bytes.lowerBound
    // A sign that was read as a letter is glued to the fibre's name.
    guard startsFibre[start] || (next.isGlued && startsFibre[start + 1]) else { return nil }
    let units = withoutMisreadSign(value)
    return units <= 100 ? FibreShare(tenths: units * percent, tokens: index..<end, in: text) : nil
  }

  /// A number above 100 without its last digit, or the last two if they look like a percent sign.
  private static func withoutMisreadSign(_ value: Int) -> Int {
    guard value > 100 else { return value }
    return value % 100 == signAsDigits ? value / 100 : value / 10
  }
}

extension FibreShare {
  /// A percent sign without its number.
  fileprivate init(lostAt offset: Int, line: Int) {
    self.init(tenths: nil, range: offset..<offset, line: line, isInBrackets: false)
  }

  fileprivate init(tenths: Int, tokens: Range<Int>, in text: TagText) {
    let first = text.tokens[tokens.lowerBound]
    self.init(
      tenths: (1...Self.whole).contains(tenths) ? tenths : nil,
      range: text.byteRange(ofTokens: tokens), line: first.line,
      isInBrackets: first.before.contains(.opening),
      hasSign: text.tokens[tokens.upperBound - 1].after.contains(anyOf: [.percent, .degree]))
  }
}
