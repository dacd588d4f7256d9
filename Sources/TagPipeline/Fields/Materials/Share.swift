/// A percentage on a tag.
struct Share {
  /// From 1 to 100; `nil` when the digits are lost or make no whole percentage.
  let percent: Int?
  /// The bytes of the number; empty where only the percent sign is left.
  let range: Range<Int>
  let line: Int
  /// Whether it is an aside, as in `60% cotton (20% recycled)`.
  let isInBrackets: Bool
  /// Whether the percent sign was read, which shows where the digits end.
  var hasSign = true

  /// The shares of a tag in reading order; a number counts without its sign where a fibre's name follows.
  static func all(in text: TagText, fibreStarts: Set<Int>) -> [Share] {
    text.tokens.indices.compactMap { index in
      let token = text.tokens[index]
      if token.after.contains(.percent) { return signed(endingAt: index, in: text) }
      if token.kind == .digits { return unsigned(at: index, in: text, fibreStarts: fibreStarts) }
      guard token.before.contains([.newline, .percent]) else { return nil }
      let start = token.bytes.lowerBound
      return Share(percent: nil, range: start..<start, line: token.line, isInBrackets: false)
    }
  }

  private static func signed(endingAt last: Int, in text: TagText) -> Share {
    func isNumeric(_ token: Int) -> Bool {
      text[token].count <= 3 && text[token].allSatisfy { Lookalikes.digit(for: $0) != nil }
    }
    let end = text.tokens[last].bytes.upperBound
    guard isNumeric(last) else {
      return Share(percent: nil, range: end..<end, line: text.tokens[last].line, isInBrackets: false)
    }
    var first = last
    while text.tokens[first].isGlued, isNumeric(first - 1), end - text.tokens[first - 1].bytes.lowerBound <= 3
    { first -= 1 }
    let digits = text.bytes[text.byteRange(ofTokens: first..<last + 1)].compactMap(Lookalikes.digit)
    // The thin first digit of `100%` is often lost or misread.
    let isWhole = digits.count >= 2 && digits.decimalValue.isMultiple(of: 100)
    return Share(isWhole ? 100 : digits.decimalValue, tokens: first..<last + 1, in: text)
  }

  /// A share whose percent sign is missing, or was read as `96`, `X` or `0/0`.
  private static func unsigned(at index: Int, in text: TagText, fibreStarts: Set<Int>) -> Share? {
    guard let value = text.number(index), !text.startsLine(index + 1) else { return nil }
    var end = index + 1
    while end < index + 3, !text.startsLine(end + 1), ["x", "z", "o", "0", "k", "s"].contains(text.word(end))
    { end += 1 }
    let next = text.tokens[end]
    guard value > 0,
      fibreStarts.contains(next.bytes.lowerBound)
        || (next.isGlued && fibreStarts.contains(next.bytes.lowerBound + 1))
    else { return nil }
    let percent = value <= 100 ? value : value % 100 == 96 ? value / 100 : value / 10
    return percent <= 100 ? Share(percent, tokens: index..<end, in: text) : nil
  }
}

extension Share {
  fileprivate init(_ value: Int, tokens: Range<Int>, in text: TagText) {
    let first = text.tokens[tokens.lowerBound]
    let isFraction = first.before == .point && text.number(tokens.lowerBound - 1) != nil && value < 10
    self.init(
      percent: (1...100).contains(value) && !isFraction ? value : nil,
      range: text.byteRange(ofTokens: tokens), line: first.line,
      isInBrackets: first.before.contains(.opening),
      hasSign: !text.tokens[tokens.upperBound - 1].after.isDisjoint(with: [.percent, .degree]))
  }
}
