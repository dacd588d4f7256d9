import Tables
import TagPipeline

/// The orders report of eBay's Seller Hub.
struct EbayOrders: ReportFormat {
  private static let item = Column("Item Number", or: "item id")
  private static let title = Column("Item Title")
  private static let price = Column("Sold For", or: "sale price")
  private static let quantity = Column("Quantity")
  private static let date = Column("Sale Date")
  private static let order = Column("Order Number")
  private static let record = Column("Sales Record Number")

  static let name = "eBay orders report"
  static let required = [item, title, price]
  static let columns = required + [quantity, date, order, record]
  static let entryColumns = [title, price, date]

  let cells: CellReader
  /// The dated row of each order, as the items of a larger one may have no date of their own.
  private var datedRows: [String: Row] = [:]

  init(_ cells: CellReader) {
    self.cells = cells
    for row in cells.table where cells.text(Self.date, in: row) != nil {
      if let order = order(of: row) { datedRows[order] = row }
    }
  }

  func listing(in row: Row) throws(SkipReason) -> Export.Listing {
    guard let title = cells.text(Self.title, in: row) else { throw .orderSummary }
    let order = order(of: row)
    var dated = row
    if cells.text(Self.date, in: row) == nil, let order { dated = datedRows[order] ?? row }
    let item = try reading(or: .roundedID) { try cells.reference(Self.item, in: row) }
    let quantity = try reading(or: .badQuantity) {
      try cells.wholeNumber(Self.quantity, in: row, within: CompColumn.quantities)
    }
    let comp = try Comp(
      id: item, title: title, price: price(Self.price, in: row),
      date: day(Self.date, in: dated), quantity: quantity ?? 1)
    return Export.Listing(comp: comp, itemNumber: item, order: order)
  }

  private func order(of row: Row) -> String? {
    cells.text(Self.order, in: row) ?? cells.text(Self.record, in: row)
  }
}
