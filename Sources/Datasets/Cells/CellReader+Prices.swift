import Basics
import Tables

extension Column {
  /// The currency of a row's prices, in any table that has prices.
  package static let currency = Column(
    "currency", or: "sold|sale currency|ccy [code price iso]", "price|item currency|ccy [code price iso]",
    "transaction|order currency|ccy [code iso]", "currency|ccy|curr [code iso listing]")
}

extension CellReader {
  /// A larger price is an identifier in the wrong column.
  static let highestPrice = 10_000_000.0

  package var wantedCurrency: Currency { options.currency ?? .usDollar }

  /// A price of zero or more. One in another currency is refused, or is `nil` when the user chose a currency.
  package func price(_ column: Column, in row: Row) throws(InputError) -> Double? {
    guard let text = statement(column, in: row) else { return nil }
    guard let written = writtenNumber(text, column, in: row), !written.isPercent else {
      throw error(.notANumber, column, in: row)
    }
    if let found = try foreignCurrency(of: written, column, in: row) {
      guard options.currency != nil else {
        throw error(.foreignCurrency(found, wanted: wantedCurrency), column, in: row)
      }
      note("a price in \(found), not \(wantedCurrency), was left out", in: row)
      return nil
    }
    let price = try value(of: written, column, in: row) { self.writtenPrice(column, in: $0) }
    guard (0...Self.highestPrice).contains(price) else {
      throw error(.priceOutOfRange, column, in: row)
    }
    return price
  }

  /// The cell, if it is an amount in the wanted currency. Those in others say nothing of how these are written.
  func writtenPrice(_ column: Column, in row: Row) -> WrittenNumber? {
    guard let text = text(column, in: row), let written = writtenNumber(text, column, in: row) else {
      return nil
    }
    do {
      return try foreignCurrency(of: written, column, in: row) == nil ? written : nil
    } catch {
      return nil
    }
  }

  func currency(in row: Row) throws(InputError) -> Currency? {
    guard let text = text(.currency, in: row) else { return nil }
    if let currency = Currency(text) { return currency }
    guard statement(.currency, in: row) != nil else { return nil }
    throw error(.unknownCurrency, .currency, in: row)
  }

  func headerCurrency(of column: Column) -> Currency? {
    if let known = headerCurrencies[column] { return known }
    let currency = table[column].flatMap { Currency(inHeader: table.header[$0]) }
    headerCurrencies[column] = .some(currency)
    return currency
  }

  /// The first currency, of the cell's, the row's and the header's, that is not the wanted one.
  private func foreignCurrency(
    of written: WrittenNumber, _ column: Column, in row: Row
  ) throws(InputError) -> Currency? {
    func foreign(_ currency: Currency?) -> Currency? {
      currency?.canBe(wantedCurrency) == false ? currency : nil
    }
    let ofRow = try currency(in: row)
    return foreign(written.currency) ?? foreign(ofRow) ?? foreign(headerCurrency(of: column))
  }
}
