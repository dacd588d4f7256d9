import CommandKit
import Datasets
import Tables

/// The flags that settle what a user's table leaves open.
struct TableFlags: ParameterGroup {
  @Option("date-order", "ORDER", "How to read 03/04/2026; a date that contradicts it is an error")
  var dateOrder: TableOptions.DateOrder?
  @Option("decimal-mark", "MARK", "How to read 1,250; a number that contradicts it is an error")
  var decimalMark: TableOptions.DecimalMark?
  @Option("currency", "CODE", "Work in this currency, and leave out prices in any other")
  var currency: Currency?
  @Option("encoding", "NAME", "The encoding of a table that is not Unicode, such as windows-1252")
  var encoding: Charset?

  var options: TableOptions {
    TableOptions(dateOrder: dateOrder, decimalMark: decimalMark, currency: currency, encoding: encoding)
  }
}

extension TableOptions.DateOrder: ArgumentValue {}
extension TableOptions.DecimalMark: ArgumentValue {}

extension Charset: ArgumentValue {
  package init?(argument: String) { self.init(argument) }

  package static var expectation: String { "an encoding such as windows-1252, macintosh or shift_jis" }
}

extension Currency: ArgumentValue {
  package init?(argument: String) {
    guard let currency = Currency(argument), currency.isCode else { return nil }
    self = currency
  }

  package static var expectation: String { "a currency code such as USD or EUR" }
}
