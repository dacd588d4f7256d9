import Basics
import Tables

extension Column {
  /// The currency of a row's prices, in any table that has prices.
  package static let currency = Column("currency", or: "currency code, price currency, ccy")
}

extension CellReader {
  /// A larger price is an identifier in the wrong column.
  static let highestPrice = 10_000_000.0

  /// A price of zero or more. One in another currency is refused, or is `nil` when the user chose a currency.
  package func price(_ column: Column, in row: Row) throws(InputError) -> Double? {
    guard let text = text(column, in: row) else { return nil }
    guard let written = WrittenNumber(text), !written.isPercent else {
      throw error(
        column, in: row, "is not a number",
        remedy: "Write one amount, such as 24 or 24.50, or leave the cell empty.")
    }
    let wanted = options.currency ?? .usDollar
    for case let found? in try [written.currency, currency(in: row), headerCurrency(of: column)]
    where !found.canBe(wanted) {
      guard options.currency != nil else {
        throw error(
          column, in: row, "is in \(found), not \(wanted)",
          remedy:
            "Convert it, or choose one currency with --currency CODE, which leaves out prices in any other.")
      }
      note("a price in \(found), not \(wanted), was left out", in: row)
      return nil
    }
    // No one writes $1,250 for a dollar and a quarter.
    let isGroupedDollars = written.currency?.canBe(.usDollar) == true && text.contains(",")
    let price = try value(of: written, column, in: row, presuming: isGroupedDollars ? .point : nil)
    guard (0...Self.highestPrice).contains(price) else {
      throw error(
        column, in: row, "is not between 0 and 10,000,000", remedy: "Correct it, or remove the row.")
    }
    return price
  }

  /// A measurement of zero or more.
  func amount(_ column: Column, in row: Row) throws(InputError) -> Double? {
    guard let text = text(column, in: row) else { return nil }
    guard let written = WrittenNumber(text), written.currency == nil, !written.isPercent,
      case let amount = try value(of: written, column, in: row), (0...1e12).contains(amount)
    else { throw outside("a number from 0 to 10¹²", column, in: row) }
    return amount
  }

  /// A number from 0 to 1, or a percentage.
  func share(_ column: Column, in row: Row) throws(InputError) -> Double? {
    guard let text = text(column, in: row) else { return nil }
    guard let written = WrittenNumber(text), written.currency == nil,
      let share = written.values.map({ written.isPercent ? $0 / 100 : $0 }).first(where: (0...1).contains)
    else { throw outside("a number from 0 to 1", column, in: row) }
    return share
  }

  /// A percent sign is allowed on a score from 0 to 100.
  func wholeNumber(_ column: Column, in row: Row, within range: ClosedRange<Int>) throws(InputError) -> Int? {
    guard let text = text(column, in: row) else { return nil }
    if let number = Int(text), range.contains(number) { return number }
    guard let written = WrittenNumber(text), written.currency == nil, !written.isPercent || range == 0...100,
      case let fitting = written.values.compactMap({ Int(exactly: $0) }).filter(range.contains),
      let number = fitting.first
    else { throw outside("a whole number from \(range.lowerBound) to \(range.upperBound)", column, in: row) }
    return fitting.allSatisfy { $0 == number } ? number : Int(try value(of: written, column, in: row))
  }

  private func value(
    of written: WrittenNumber, _ column: Column, in row: Row,
    presuming presumed: TableOptions.DecimalMark? = nil
  ) throws(InputError) -> Double {
    func mark() -> TableOptions.DecimalMark? {
      let shown = convention(of: column, known: &decimalMarks) { WrittenNumber($0)?.readings.evidence }
      return shown ?? options.decimalMark ?? presumed ?? (table.isWorkbook ? .point : nil)
    }
    guard let value = written.readings.value(under: mark()) else {
      throw error(
        column, in: row, "is ambiguous: its mark could set off thousands or decimals",
        remedy: "Pass --decimal-mark point (as in 1,250.50) or --decimal-mark comma (as in 1.250,50).")
    }
    return value
  }

  private func currency(in row: Row) throws(InputError) -> Currency? {
    guard let text = text(.currency, in: row) else { return nil }
    guard let currency = Currency(text) else {
      throw error(.currency, in: row, "is not known", remedy: "Write a code such as USD or EUR.")
    }
    return currency
  }

  private func headerCurrency(of column: Column) -> Currency? {
    if let known = headerCurrencies[column] { return known }
    let currency = table[column].flatMap { Currency(inHeader: table.header[$0]) }
    headerCurrencies[column] = .some(currency)
    return currency
  }

  private func outside(_ expected: String, _ column: Column, in row: Row) -> InputError {
    error(column, in: row, "is not \(expected)", remedy: "Correct it, or leave the cell empty.")
  }
}
