import Tables

/// The columns that say what a price means, in labels, comps and exports alike.
package enum SaleColumn {
  private static let money = "value amount \(Currency.headerWords)"

  /// What was paid. A header that says so beats a bare `price`, which may then be a cost or an asking price.
  static let price = Column(
    "price",
    or: "sold price|for|amount|value [item listing unit final actual last avg average \(money)]",
    HeaderPattern("sold [item at \(money)]", holding: CellContent.isMoney),
    "sale|selling price|amount [item listing unit final actual last gross avg average \(money)]",
    "final|hammer|realized|realised|closing|winning|transaction price|bid [item \(money)]",
    "item price [\(money)]", "order price [\(money)]", "price [unit avg average \(money)]",
    "item subtotal [\(money)]")
  static let askingPrice = Column(
    "asking_price", or: "asking|ask|list|listing|listed|current price [item \(money)]")
  static let cost = Column(
    "cost", or: "cost|cogs [item unit goods my price \(money)]",
    "purchase|buy|bought price|cost|amount|for [item \(money)]")

  static let date = Column(
    "date", or: "sold|sale date [item last on time]",
    HeaderPattern(
      "sold|sale [item last on at when day time timestamp datetime]", holding: CellContent.isDates),
    "order|transaction date [creation created time]",
    "end|ended|ending|close|closed date [listing item auction time]",
    HeaderPattern(
      "end|ended|closed|order|ordered|transaction [listing item auction on at time timestamp datetime]",
      holding: CellContent.isDates),
    "date [time]", "paid|payment|completed date [on]")
  static let quantity = Column(
    "quantity", or: "quantity|qty [item order ordered sold purchased]", "units|pieces|pcs [sold]",
    "lot|bundle|pack size|quantity|qty", "number|num|no|count items|pieces|units [item]", "item count")
  /// In a ledger of transactions, only some rows are orders.
  static let kind = Column(
    "transaction_kind", or: HeaderPattern("type|kind [transaction record]", holding: CellContent.isKinds))

  /// Whether a header says that its price was paid by a buyer.
  package static func namesSale(_ header: Header) -> Bool { header.mentions("sold sale selling") }

  /// Whether a column with this header could be taken for a rival of the price.
  package static func mayBePrice(_ header: Header) -> Bool {
    // `Total sale price` is not quite what was paid, but shows that a bare `Price` beside it is something else.
    let isSalePrice = namesSale(header) && (header.mentions("price for") || header.key.hasSuffix("saletotal"))
    if isSalePrice {
      return !isIgnored(header) && !header.mentions("predicted estimate suggested expected target")
    }
    return header.mentions("price sold sale amount paid offer value hammer realized realised")
      && !isAside(header)
  }

  /// Whether the user has set a column aside by its name, as `dataset init` does with `sheet_`.
  static func isIgnored(_ header: Header) -> Bool { header.mentions("ignore sheet") }

  /// Whether a header's words show that it is about something else than the sale: another sum, day or party.
  static func isAside(_ header: Header) -> Bool {
    isIgnored(header)
      || header.mentions(
        """
        ship postage deliver handling fee tax vat duty net earning proceeds payout profit margin commission total
        cost purchase bought buy acquired sourced retail rrp msrp orig list ask current start previous old was
        discount drop coupon predicted estimate suggested expected target low high min max median range percent
        rate ratio rank score scrape crawl fetch update modified export import release photo label review
        seller buyer customer user to by via where platform channel marketplace site store location
        id number no sku record days policy accepts allow able window within deadline stock remaining note comment
        """)
  }
}
