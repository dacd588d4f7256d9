/// Finds the registered numbers on a tag.
struct NumberFinder {
  private static let prefixes = Lexicon<RegisteredNumber.Register>([
    "RN|RN no|RN number|RN num": .rn, "CA|CA no": .ca, "WPL|WPL no": .wpl,
  ])
  /// What a worn `RN` or `RN#` is read as, and whether that has no other meaning before five or six digits.
  private static let wornPrefixes = Lexicon<Bool>([
    "RM|RH|RIN|RNA|RNH|RNI|RNF|RNE|RNS|RNW|RNN|RNM|RNR|RNK": true, "AN|PN|BN|FN|HN|KN|EN|IN|N|R": false,
  ])

  /// Nearly every number has five or six digits; fewer are more often the piece of one.
  private static let usualDigits = 5
  private static let fewestDigits = 4
  /// Reading stops here, well past the longest number.
  private static let mostDigits = 8

  let text: TagText
  let catalog: Catalog

  /// Each number once, in reading order.
  var numbers: [FoundValue<RegisteredNumber>] {
    var found = Self.prefixes.matches(in: text.bytes[...]).compactMap(number(after:))
    if !found.contains(where: { $0.value.register == .rn }) {
      found += text.tokens.indices.compactMap(wornNumber(at:))
    }
    guard found.count > 1 else { return found }
    var seen = Set<RegisteredNumber>()
    return found.filter { seen.insert($0.value).inserted }
  }

  private func number(after prefix: Lexicon<RegisteredNumber.Register>.Match) -> FoundValue<RegisteredNumber>?
  {
    guard prefix.range.upperBound < text.bytes.count, text.lineRange(of: prefix.range).count == 1 else {
      return nil
    }
    let start = skippingMisreadHash(from: prefix.range.upperBound)
    let startsWord = text.isBoundary(prefix.range.lowerBound)
    // The end of a word such as PATTERN or AMERICA is a prefix only when the digits follow without a gap.
    guard startsWord || text.marks(before: text.token(at: start)).isSubset(of: .hash) else { return nil }

    let readings = digitRuns(from: start).compactMap { RegisteredNumber(prefix.value, digits: $0) }
    let lines = text.lineRange(of: prefix.range.lowerBound..<start + 1)
    if let known = readings.first(where: catalog.knows) { return FoundValue(known, lines: lines) }
    guard let number = readings.first, startsWord || number.register == .rn,
      isPlausible(number, readAs: text.tokenRange(of: start..<start + 1))
    else { return nil }
    return FoundValue(number, lines: lines)
  }

  /// Passes over one character between the prefix and a whole number, as in `RN8 54023`.
  private func skippingMisreadHash(from start: Int) -> Int {
    let next = text.token(at: start) + 1
    let isStray = text.tokens[next - 1].bytes.upperBound == start + 1 && text.marks(before: next) == .space
    let precedesNumber = text.number(next) != nil && text[next].count >= Self.usualDigits
    return isStray && precedesNumber ? start + 1 : start
  }

  private func isPlausible(_ number: RegisteredNumber, readAs tokens: Range<Int>) -> Bool {
    switch number.register {
    case .rn where number.digits.count < Self.usualDigits: text.isRead(tokens, as: \.shortNumber)
    case .rn: text.isRead(tokens, as: \.number)
    // `San Francisco, CA 94105` is an address.
    case .ca: !number.digits.hasPrefix("9")
    case .wpl: true
    }
  }

  /// The ways to read the digits that begin at a byte, likeliest first.
  private func digitRuns(from start: Int) -> [ArraySlice<UInt8>] {
    var digits: [UInt8] = []
    var end = start
    while end < text.bytes.count, digits.count < Self.mostDigits {
      guard let digit = Lookalikes.digit(for: text.bytes[end]) else { break }
      let startsNextToken = end > start && text.isBoundary(end)
      if startsNextToken, !continuesNumber(text.token(at: end), after: digits.count) { break }
      digits.append(digit)
      end += 1
    }

    let read = text.bytes[start..<end]
    let isMostlyLetters = 2 * read.count(where: \.isLetter) > read.count
    guard let lastDigit = read.lastIndex(where: \.isDigit), !isMostlyLetters else { return [] }
    // A letter after five digits is more often a size or the next word than a sixth digit.
    let plain = digits[...(lastDigit - start)]
    guard text.isBoundary(end) else { return [plain] }
    return plain.count >= Self.usualDigits ? [plain, digits[...]] : [digits[...], plain]
  }

  /// Whether a token carries on a number, as in `54O23` and `54 023`, and unlike the share in `5402 100%`.
  private func continuesNumber(_ index: Int, after count: Int) -> Bool {
    let token = text.tokens[index]
    if token.isGlued { return true }
    return count < Self.fewestDigits && token.kind == .digits
      && token.before.isSubset(of: [.space, .point, .comma])
      && !token.after.contains(.percent)
  }

  private func wornNumber(at index: Int) -> FoundValue<RegisteredNumber>? {
    let token = text.tokens[index]
    guard token.kind == .digits, token.bytes.count >= Self.usualDigits, !text.startsLine(index),
      let isUnmistakable = Self.wornPrefixes[text[index - 1]],
      let number = RegisteredNumber(.rn, digits: text[index])
    else { return nil }
    let isClear = isUnmistakable && text.isRead(index..<index + 1, as: \.ambiguousText)
    guard isClear || catalog.knows(number) else { return nil }
    return FoundValue(number, lines: [token.line])
  }
}
