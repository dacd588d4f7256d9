import Tables

/// The columns of a comps file.
enum CompColumn {
  static let id = Column("id", or: "listing id, item id, comp id, item number")
  static let title = Column("title", or: "listing title, item title, item name, name, item, description")
  static let garment = Column("garment", or: "garment type, item type, product type, type, category")
  static let status = Column("status", or: "listing status")
  static let price = Column("price", or: LabelColumn.salePriceNames + ", item price")
  static let date = Column(
    "date", or: "sold date, date sold, sale date, sold on, sold at, order date, end date, date of sale")
  static let quantity = Column("quantity", or: "qty")

  /// In the order in which they are written.
  static let all = [
    id, title, LabelColumn.brand, garment, LabelColumn.size, LabelColumn.condition, status, price, date,
    quantity, .currency, .synthetic,
  ]

  static let quantities = 0...1_000_000
}
