extension TagText {
  private enum Unit { case years, months, toddler, plus, suffix, foreign }

  private static let units = Lexicon<Unit>([
    "years|year|yrs|yr|y|ans|años|anos|anni|jahre": .years,
    "months|month|mths|mth|mos|mo|m|mois|meses|mesi": .months,
    "t": .toddler,
    "x": .plus,
    // Petite, women's and jacket lengths, then bra cups.
    "p|w|r|s|l|a|b|c|d|dd|ddd|aa": .suffix,
    "cm|mm|kg|lb|lbs|oz|g|in|min": .foreign,
  ])

  private static let shoeWidths = Lexicon(listing: "m|b|d|w|n|e|ee|eee|ww|aa")
  /// The largest number that is a size: a child's height in centimetres.
  private static let largestSize = 176
  /// The most by which the ends of a span such as `8-10` differ.
  private static let widestSpan = 6.0

  private static let mostDigits = 3
  private static let hatSizes = 6...8
  private static let hatDivisors = [4, 8]
  /// In `32/34`, the waists, the lengths that go with any waist, and those that go with a larger one.
  private static let waists = 24.0...44.0
  private static let usualLengths = [30.0, 32, 34]
  private static let lengths = 28.0...36.0
  /// What the sizes from 1½ to 16½ are read as, before the slash, by a reader that has no ½.
  private static let misreadHalves = 11...161
  private static let oldestYears = 16.0
  private static let oldestMonths = 36.0
  /// Babies' sizes rise by this many months.
  private static let monthStep = 3
  private static let toddlerSizes = 2.0...6.0
  private static let largestPlusSize = 6.0

  /// A number with its half, if it has one.
  private struct Amount {
    let value: Double
    /// The token after it.
    let end: Int

    var spelling: String { Size.spelling(of: value) }
  }

  /// `10`, `6.5`, `8-10`, `32/34`, `4-5 YEARS`, `1½-2Y`, `12M`, `3T`, `2X` or `34B`.
  func numericSize(at start: Int) -> SizeExpression? {
    guard let first = amount(at: start) else { return nil }
    if let hat = hatSize(at: start) { return hat }
    let spelling = word(start) == "00" ? "00" : first.spelling
    let gap = marks(before: first.end).subtracting([.space, .half])
    let isPair =
      (gap == .dash || gap == .slash) && number(first.end) != nil
      && !tokens[first.end].after.contains(.percent)
    guard isPair else { return applyingUnit(to: spelling, largest: first.value, tokens: start..<first.end) }

    guard let second = amount(at: first.end) else { return nil }
    if gap == .slash, isWaist(first.value, withLength: second.value) {
      return SizeExpression(size: "\(spelling)x\(second.spelling)", form: .number, tokens: start..<second.end)
    }
    guard second.value > first.value, second.value - first.value <= Self.widestSpan else { return nil }
    return applyingUnit(
      to: "\(spelling)-\(second.spelling)", largest: second.value, tokens: start..<second.end)
  }

  /// `7 1/4` or `6 7/8`.
  private func hatSize(at start: Int) -> SizeExpression? {
    guard let whole = number(start), Self.hatSizes.contains(whole), marks(before: start + 1) == .space,
      marks(before: start + 2) == .slash, let parts = number(start + 1), let divisor = number(start + 2),
      Self.hatDivisors.contains(divisor), parts < divisor, !parts.isMultiple(of: 2)
    else { return nil }
    return SizeExpression(size: "\(whole) \(parts)/\(divisor)", form: .measure, tokens: start..<start + 3)
  }

  private func isWaist(_ waist: Double, withLength length: Double) -> Bool {
    guard Self.waists.contains(waist) else { return false }
    return Self.usualLengths.contains(length) || (length < waist && Self.lengths.contains(length))
  }

  private func amount(at start: Int) -> Amount? {
    guard let whole = number(start), tokens[start].bytes.count <= Self.mostDigits, whole <= Self.largestSize
    else {
      return nil
    }
    let next = start + 1
    func withHalf(_ whole: Int, end: Int) -> Amount { Amount(value: Double(2 * whole + 1) / 2, end: end) }

    if tokens[start].after.contains(.half) { return withHalf(whole, end: next) }
    if marks(before: next).isDecimalMark, let fraction = number(next) {
      return fraction == 5 ? withHalf(whole, end: next + 1) : nil
    }
    let spellsHalf = number(next) == 1 && marks(before: next + 1) == .slash && number(next + 1) == 2
    if marks(before: next) == .space, spellsHalf { return withHalf(whole, end: next + 2) }

    // 10½ is read as `101/2`, or as `101/` at the end of a line.
    if Self.misreadHalves.contains(whole), whole % 10 == 1, tokens[start].after.contains(.slash) {
      if startsLine(next), whole > LoneNumbers.largest { return withHalf(whole / 10, end: next) }
      if !startsLine(next), number(next) == 2 { return withHalf(whole / 10, end: next + 1) }
    }
    return Amount(value: Double(whole), end: next)
  }

  /// The size that a number or a span is, given the unit after it; `largest` is its last number.
  private func applyingUnit(to size: String, largest: Double, tokens range: Range<Int>) -> SizeExpression? {
    let next = range.upperBound
    let bare = SizeExpression(size: size, form: .number, tokens: range)
    guard marks(before: next).isSubset(of: [.space, .half]) else { return bare }
    func sized(_ suffix: String, _ form: SizeExpression.Form) -> SizeExpression {
      SizeExpression(size: size + suffix, form: form, tokens: range.lowerBound..<next + 1)
    }

    if has(Self.shoeWidths, at: next), ShoeRow.usSizes.contains(largest),
      size.hasSuffix(".5") || namesFootwear
    {
      return sized("", .measure)
    }

    let isWord = self[next].count > 1
    let isGlued = tokens[next].isGlued
    // `4-5Y` and `4 YEARS` are ages beyond doubt, unlike `4Y`.
    let isClear = isWord || range.count > 1
    switch Self.units[self[next]] {
    case .years where largest <= Self.oldestYears: return sized("", isClear ? .age : .number)
    case .months where largest <= Self.oldestMonths && (isWord || isGlued):
      if isClear { return sized("M", .measure) }
      return Int(largest).isMultiple(of: Self.monthStep) ? sized("M", .number) : bare
    case .toddler where Self.toddlerSizes.contains(largest) && isGlued: return sized("T", .number)
    case .plus where largest <= Self.largestPlusSize && isGlued: return sized("X", .number)
    case .suffix where isGlued: return sized(word(next).uppercased(), .number)
    case .foreign where isWord || isGlued: return nil
    default: return bare
    }
  }
}
