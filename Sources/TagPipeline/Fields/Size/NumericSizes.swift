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

  /// `10`, `6.5`, `8-10`, `32/34`, `4-5 YEARS`, `12M`, `3T`, `2X` or `34B`.
  func numericSize(at start: Int) -> SizeExpression? {
    guard let first = number(start), tokens[start].bytes.count <= 3, first <= 176 else { return nil }
    var (size, end) = (word(start) == "00" ? "00" : "\(first)", start + 1)
    var largest = first
    let gap = marks(before: end).subtracting(.space)
    if tokens[start].after.contains(.half) {
      size += ".5"
    } else if marks(before: end) == .point, let fraction = number(end) {
      guard fraction == 5 else { return nil }
      (size, end) = (size + ".5", end + 1)
    } else if gap.isEmpty, number(end) == 1, marks(before: end + 1) == .slash, number(end + 1) == 2 {
      (size, end) = (size + ".5", end + 2)
    } else if (11...161).contains(first), first % 10 == 1, tokens[start].after.contains(.slash),
      startsLine(end) ? first > 60 : number(end) == 2
    {
      // A reader that has no ½ gives 10½ as 101/2.
      (size, largest, end) = ("\(first / 10).5", first / 10, startsLine(end) ? end : end + 1)
    } else if gap == .dash || gap == .slash, let second = number(end), !tokens[end].after.contains(.percent) {
      if gap == .slash, (24...44).contains(first),
        [30, 32, 34].contains(second) || (second < first && (28...36).contains(second))
      {
        return SizeExpression(size: "\(first)x\(second)", form: .number, tokens: start..<end + 1)
      }
      guard second > first, second - first <= 6 else { return nil }
      (size, largest, end) = ("\(size)-\(second)", second, end + 1)
    }
    return applyingUnit(to: size, largest: largest, tokens: start..<end)
  }

  private func applyingUnit(to size: String, largest: Int, tokens range: Range<Int>) -> SizeExpression? {
    let next = range.upperBound
    let bare = SizeExpression(size: size, form: .number, tokens: range)
    guard marks(before: next).isSubset(of: .space), let unit = Self.units[self[next]] else { return bare }
    func sized(_ suffix: String, _ form: SizeExpression.Form) -> SizeExpression {
      SizeExpression(size: size + suffix, form: form, tokens: range.lowerBound..<next + 1)
    }
    let (isWord, isGlued) = (self[next].count > 1, tokens[next].isGlued)
    switch unit {
    case .years where largest <= 16: return sized("", isWord ? .age : .number)
    case .months where largest <= 36 && largest % 3 == 0 && (isWord || isGlued):
      return sized("M", isWord ? .measure : .number)
    case .toddler where (2...6).contains(largest) && isGlued: return sized("T", .number)
    case .plus where largest <= 6 && isGlued: return sized("X", .number)
    case .suffix where isGlued: return sized(word(next).uppercased(), .number)
    case .foreign where isWord || isGlued: return nil
    default: return bare
    }
  }
}
