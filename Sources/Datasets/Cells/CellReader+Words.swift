import Basics
import Tables
import TagPipeline

extension Column {
  /// Marks the rows of generated data, in labels and comps alike.
  package static let synthetic = Column("synthetic")
}

extension CellReader {
  /// Text that a spreadsheet may have taken for a number: `56323.0` and `5.6323E+04` are `56323`.
  package func identifier(_ column: Column, in row: Row) throws(InputError) -> String? {
    guard let text = text(column, in: row) else { return nil }
    return try identifier(text, column, in: row)
  }

  /// An `identifier` that is optional, and so may be a placeholder.
  func reference(_ column: Column, in row: Row) throws(InputError) -> String? {
    guard let text = statement(column, in: row) else { return nil }
    return try identifier(text, column, in: row)
  }

  private func identifier(_ text: String, _ column: Column, in row: Row) throws(InputError) -> String {
    guard let first = text.utf8.first else { return text }
    guard first.isDigit else {
      let hasFullWidthDigits = !UTF8.isASCII(first) && text.narrowed.utf8.allSatisfy(\.isDigit)
      return hasFullWidthDigits ? text.narrowed : text
    }

    let whole = text.utf8.prefix(while: \.isDigit)
    let rest = text.utf8.dropFirst(whole.count)
    let decimals = rest.dropFirst()
    guard rest.first?.isDecimalMark == true, !decimals.isEmpty else { return text }
    if decimals.count <= 2, decimals.allSatisfy({ $0 == UInt8(ascii: "0") }) {
      return String(Substring(whole))
    }

    let scientific = /[0-9][.,](?<decimals>[0-9]+)[Ee]\+(?<exponent>[0-9]{1,2})/
    guard let match = text.wholeMatch(of: scientific), let exponent = Int(match.exponent) else { return text }
    guard match.decimals.count >= exponent else {
      throw error(.roundedNumber, column, in: row)
    }
    let isWhole = match.decimals.dropFirst(exponent).allSatisfy { $0 == "0" }
    return isWhole ? String(text.prefix(1) + match.decimals.prefix(exponent)) : text
  }

  /// A label or an answer for `field`, with `none` in lower case.
  package func value(of field: TagField, _ column: Column, in row: Row) throws(InputError) -> String? {
    guard let text = statement(column, in: row) else { return nil }
    if text.isNone { return Sample.noneLabel }
    if field == .rn, text.isGroupedNumber { return text.filter(\.isNumber) }
    switch field {
    case .rn: return try identifier(text, column, in: row)
    case .size: return try identifier(text, column, in: row).withDecimalPoints(before: /5/)
    case .materials: return text.withDecimalPoints(before: /[0-9]{1,2}/)
    default: return text
    }
  }

  func flag(_ column: Column, in row: Row) throws(InputError) -> Bool? {
    guard let text = statement(column, in: row) else { return nil }
    guard let flag = Bool(cell: text) else {
      throw error(.notTrueOrFalse, column, in: row)
    }
    return flag
  }

  /// One of an enumeration's names, in any case and punctuation.
  func choice<Choice: RawRepresentable<String> & CaseIterable>(
    _ column: Column, in row: Row
  ) throws(InputError) -> Choice? {
    guard let text = text(column, in: row) else { return nil }
    if let exact = Choice(rawValue: text) { return exact }
    let key = text.keyword
    guard let choice = Choice.allCases.first(where: { $0.rawValue.keyword == key }) else {
      guard statement(column, in: row) != nil else { return nil }
      throw error(.unknownChoice(among: Choice.allCases.map(\.rawValue)), column, in: row)
    }
    return choice
  }

  func garment(_ column: Column, in row: Row) -> String? { statement(column, in: row)?.narrowed }

  func condition(_ column: Column, in row: Row) -> Condition? {
    guard let text = text(column, in: row) else { return nil }
    let condition = Condition(text.narrowed)
    if condition == nil { note("a condition that names no grade counts as unknown", in: row, example: text) }
    return condition
  }
}

extension String {
  /// The text with a point for each comma between a digit and these last `decimals` of a number.
  fileprivate func withDecimalPoints(before decimals: @autoclosure () -> Regex<Substring>) -> String {
    guard utf8.contains(UInt8(ascii: ",")) else { return self }
    let decimals = decimals()
    return replacing(/[0-9]+(?:,[0-9]+)+/) { number in
      let parts = number.output.split(separator: ",")
      let hasDecimals = parts.count == 2 && parts[1].wholeMatch(of: decimals) != nil
      return hasDecimals ? parts.joined(separator: ".") : String(number.output)
    }
  }

  /// The bytes of `none`, from plain to full-width letters.
  private static let lengthsOfNone = 4...12

  /// Whether this is `none` in any case and punctuation. Folding is slow, so most labels are ruled out first.
  fileprivate var isNone: Bool {
    guard Self.lengthsOfNone.contains(utf8.count), let first = utf8.first else { return false }
    if first.isLetter, first.lowercased != UInt8(ascii: "n") { return false }
    return self == Sample.noneLabel || folded == Sample.noneLabel
  }

  /// Whether this is like `56,323`. The pattern is slow, so plain digits are ruled out first.
  fileprivate var isGroupedNumber: Bool {
    !utf8.allSatisfy(\.isDigit) && wholeMatch(of: /[0-9]{1,3}[,. ][0-9]{3}/) != nil
  }
}
