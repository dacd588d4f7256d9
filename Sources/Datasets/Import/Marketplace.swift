import Tables

/// A marketplace's report, known by some of its headers. Its columns are read as those of any table are.
struct Marketplace {
  private static let known = [
    Marketplace(
      "Poshmark sales report", "order id|number", "listing|bundle title|order", discountsOrders: true),
    Marketplace("eBay orders report", "item number|id", "item title", "sold|sale for|price", isEbay: true),
    Marketplace("eBay transaction report", "item title", "item subtotal", isEbay: true),
    Marketplace("Apify sold listings", "item id", "ended at", "sold price", isEbay: true),
    Marketplace("Mercari sales report", "item id", "item title", "item price"),
    Marketplace("Depop sales report", "date sale", "description", "item price"),
  ]

  let name: String
  /// Whether the items of one order share a discount.
  let discountsOrders: Bool
  /// Whether its ids are eBay's item numbers, which all exports from eBay share.
  let isEbay: Bool
  private let signature: [Column]

  private init(
    _ name: String, _ headers: HeaderPattern..., discountsOrders: Bool = false, isEbay: Bool = false
  ) {
    self.name = name
    self.discountsOrders = discountsOrders
    self.isEbay = isEbay
    signature = headers.map { Column(name, or: $0) }
  }

  static func of(_ table: Table) -> Marketplace? {
    known.first { $0.signature.allSatisfy { table.header.contains(where: $0.isNamed) } }
  }
}
