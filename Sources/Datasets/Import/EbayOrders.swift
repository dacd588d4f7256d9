import Tables
import TagPipeline

/// The orders report of eBay's Seller Hub.
struct EbayOrders: ReportFormat {
  private static let item = Column("Item Number", or: "item id")
  private static let title = Column("Item Title")
  private static let price = Column("Sold For", or: "sale price")
  private static let quantity = Column("Quantity")
  private static let date = Column("Sale Date")
  private static let order = Column("Order Number", or: "sales record number")

  static let name = "eBay orders report"
  static let required = [item, title, price]
  static let columns = required + [quantity, date, order]

  let cells: CellReader
  /// The dated row of each order, as the items of a larger one may have no date of their own.
  private var datedRows: [String: Row] = [:]

  init(_ cells: CellReader) {
    self.cells = cells
    for row in cells.table where cells.text(Self.date, in: row) != nil {
      if let order = cells.text(Self.order, in: row) { datedRows[order] = row }
    }
  }

  func isEntry(_ row: Row) -> Bool { [Self.price, Self.date].contains { cells.text($0, in: row) != nil } }

  func listing(in row: Row) throws(SkipReason) -> Export.Listing {
    guard let title = cells.text(Self.title, in: row) else { throw .orderSummary }
    let order = cells.text(Self.order, in: row)
    let dated = cells.text(Self.date, in: row) == nil ? order.flatMap { datedRows[$0] } ?? row : row
    let item = try reading(or: .roundedID) { try cells.reference(Self.item, in: row) }
    let quantity = try reading(or: .badQuantity) {
      try cells.wholeNumber(Self.quantity, in: row, within: CompColumn.quantities)
    }
    let comp = try Comp(
      id: item, title: title, price: price(Self.price, in: row),
      date: reading(or: .badDate) { try cells.day(Self.date, in: dated) }, quantity: quantity ?? 1)
    return Export.Listing(comp: comp, itemNumber: item, order: order)
  }
}
