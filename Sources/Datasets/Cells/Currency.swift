import Tables

/// A currency's three-letter code, or a symbol that several currencies share.
package struct Currency: Hashable, Sendable, LosslessStringConvertible {
  package static let usDollar = Currency(known: "USD")

  /// Each code with the other ways to write it.
  private static let list = """
    USD US$ $US DOLLAR DOLLARS USDOLLAR USDOLLARS, EUR € EURO EUROS, GBP £, CAD C$ CA$ CDN$ CAN$, AUD A$ AU$, \
    NZD NZ$, HKD HK$, SGD S$, MXN MX$, BRL R$, TWD NT$, JPY 円 JP¥, CNY 元 RMB CN¥, KRW ₩, INR ₹ RS, PLN ZŁ, \
    CZK KČ, HUF FT, RON LEI, TRY ₺, RUB ₽, UAH ₴, ILS ₪, PHP ₱, THB ฿, VND ₫, NGN ₦, CHF FR, SEK, NOK, DKK, ISK, \
    ZAR, AED, SAR, ARS, CLP, COP, IDR, MYR, BGN, EGP, KES, PKR, $, ¥, KR
    """
  private static let sharedSymbols = [
    "$": ["USD", "CAD", "AUD", "NZD", "HKD", "SGD", "MXN", "TWD", "ARS", "CLP", "COP"],
    "¥": ["JPY", "CNY"],
    "KR": ["SEK", "NOK", "DKK", "ISK"],
  ]
  private static let spellings = Dictionary(
    uniqueKeysWithValues: list.split(separator: ",").flatMap { entry in
      let names = entry.split(separator: " ").map(String.init)
      return names.map { ($0, Currency(known: names[0])) }
    })
  /// The words in which a header can name a currency, with spaces between them.
  static let headerWords = Set(spellings.keys.flatMap { Header($0).words }).sorted().joined(separator: " ")

  package let description: String

  /// Whether this is one currency's code, and not a shared symbol.
  package var isCode: Bool { Self.sharedSymbols[description] == nil }

  package init?(_ text: String) {
    if let exact = Self.spellings[text] {
      self = exact
      return
    }
    let key = text.narrowed.uppercased().filter { $0 != " " && $0 != "." }
    // `USD $` and `$ CAD` say it twice.
    guard let known = Self.spellings[key] ?? Self.spellings[key.filter { $0 != "$" }] else { return nil }
    self = known
  }

  /// The currency of a header such as `Price (EUR)`, `priceEur` or `Price€`.
  package init?(inHeader header: String) {
    let words = header.split { " _()[]".contains($0) }.map(String.init) + Header(header).words
    let symbol = header.filter(\.isCurrencySymbol)
    guard let known = (words + [symbol]).compactMap({ Currency($0) }).first else { return nil }
    self = known
  }

  private init(known: String) { description = known }

  /// Whether a price so marked can be in `other`: `$` can be USD, and `€` cannot.
  package func canBe(_ other: Currency) -> Bool {
    self == other || Self.sharedSymbols[description, default: []].contains(other.description)
  }
}
