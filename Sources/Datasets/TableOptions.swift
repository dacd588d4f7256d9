import Tables

/// The flags that say how a table's cells are written. They take precedence over what a column's cells suggest.
package struct TableOptions: Hashable, Sendable {
  /// How to read 03/04/2026.
  package enum DateOrder: String, CaseIterable, Sendable {
    case monthFirst = "month-first"
    case dayFirst = "day-first"
  }

  /// How to read 1,250 and 1.250.
  package enum DecimalMark: String, CaseIterable, Sendable {
    case point, comma
  }

  package var dateOrder: DateOrder?
  package var decimalMark: DecimalMark?
  /// The currency to work in, leaving out prices in any other. With `nil`, all but US dollars are refused.
  package var currency: Currency?
  /// For a table that is not Unicode.
  package var encoding: Charset?

  package init(
    dateOrder: DateOrder? = nil, decimalMark: DecimalMark? = nil, currency: Currency? = nil,
    encoding: Charset? = nil
  ) {
    self.dateOrder = dateOrder
    self.decimalMark = decimalMark
    self.currency = currency
    self.encoding = encoding
  }
}
