import Tables

/// The columns of a table of listings.
enum CompColumn {
  static let id = Column("id", or: "listing id|number", "item id|number", "comp id")
  static let title = Column(
    "title", or: "title [listing item product]", "item|product|listing name", "name", "item|listing|product",
    "description [item listing product]")
  static let garment = Column(
    "garment", or: "garment [type]", "item|product type", "type", "category [item product name]")
  static let status = Column("status")
  /// Joins the rows of one order. It is never written, unless the listing has no id of its own.
  static let order = Column("order", or: "order id|number|no", "sales record number")
  static let link = Column("link", or: "link|url [item listing product web]")
  static let isNew = Column("nwt", or: "new with tags")
  static let conditionID = Column("condition_id")

  /// In the order in which they are written.
  static let written = [
    id, title, LabelColumn.brand, garment, LabelColumn.size, LabelColumn.condition, status, SaleColumn.price,
    SaleColumn.date, SaleColumn.quantity, .currency, .synthetic,
  ]
  /// `kind` comes first, to take a `Type` that holds no garments.
  static let all = [SaleColumn.kind] + written + [SaleColumn.askingPrice, order, link, isNew, conditionID]

  static let quantities = 0...1_000_000
}
