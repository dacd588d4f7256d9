import Tables

/// A written number taken apart into its sign, its figures and the units on either side of them.
struct NumberParts {
  /// Without spaces and the sign.
  let prefix: String
  let suffix: String
  /// From the first digit, or the mark before it, to the last digit.
  private let figures: ArraySlice<UInt8>
  private let isNegative: Bool

  /// Fails for a text without digits.
  init?(_ text: String) {
    var bytes = Array(text.narrowed.utf8)[...]
    let isBracketed = bytes.first == UInt8(ascii: "(") && bytes.last == UInt8(ascii: ")")
    if isBracketed { bytes = bytes.dropFirst().dropLast() }
    guard var start = bytes.firstIndex(where: \.isDigit), let last = bytes.lastIndex(where: \.isDigit) else {
      return nil
    }
    // The point belongs to the figures in `$.99`, but not in `Rs.500`.
    let endsAbbreviation = bytes[..<start].dropLast().last?.isLetter ?? false
    if bytes[..<start].last?.isDecimalMark == true, !endsAbbreviation { start -= 1 }
    figures = bytes[start...last]

    var before = Array(bytes[..<start])
    let sign = before.firstIndex(where: "+-".utf8.contains).map { before.remove(at: $0) }
    isNegative = isBracketed || sign == UInt8(ascii: "-")
    prefix = Self.withoutSpaces(before)

    // `12,-` and `12.` are whole amounts.
    var after = bytes[(last + 1)...]
    if after.first?.isDecimalMark == true { after = after.dropFirst().drop { $0 == UInt8(ascii: "-") } }
    suffix = Self.withoutSpaces(after)
  }

  /// The number if `mark` sets off its decimals, or `nil` if it cannot be read so.
  func value(with mark: TableOptions.DecimalMark) -> Double? {
    let markByte = UInt8(ascii: mark == .point ? "." : ",")
    let exponent = figures.drop { $0.lowercased != UInt8(ascii: "e") }
    let mantissa = figures.dropLast(exponent.count)
    let whole = mantissa.prefix { $0 != markByte }
    let fraction = mantissa.dropFirst(whole.count + 1)
    let isWholeValid = whole.allSatisfy(\.isDigit) || (exponent.isEmpty && Self.isGrouped(whole))
    guard isWholeValid, fraction.allSatisfy(\.isDigit) else { return nil }

    var plain = whole.filter(\.isDigit)
    plain.append(UInt8(ascii: "."))
    plain += fraction
    plain += exponent
    guard let value = Double(String(decoding: plain, as: UTF8.self)), value.isFinite else { return nil }
    return isNegative ? -value : value
  }

  /// Whether the digits stand in threes, or in India's twos before a three, with one kind of separator.
  private static func isGrouped(_ whole: ArraySlice<UInt8>) -> Bool {
    guard let separator = whole.first(where: { !$0.isDigit }), ",. '".utf8.contains(separator),
      whole.first != UInt8(ascii: "0"), whole.allSatisfy({ $0.isDigit || $0 == separator })
    else { return false }
    let sizes = whole.split(separator: separator, omittingEmptySubsequences: false).map(\.count)
    let inner = sizes.dropFirst().dropLast()
    let isIndian = separator == UInt8(ascii: ",") && inner.allSatisfy { $0 == 2 }
    return (1...3).contains(sizes[0]) && sizes.last == 3 && (inner.allSatisfy { $0 == 3 } || isIndian)
  }

  private static func withoutSpaces(_ bytes: some Sequence<UInt8>) -> String {
    String(decoding: bytes.filter { $0 != UInt8(ascii: " ") }, as: UTF8.self)
  }
}

extension UInt8 {
  var isDecimalMark: Bool { self == UInt8(ascii: ".") || self == UInt8(ascii: ",") }
}
