import Tables
import TagPipeline

/// The sales report of a Poshmark closet.
struct PoshmarkReport: ReportFormat {
  private static let order = Column("Order Id", or: "order number")
  private static let title = Column("Listing Title", or: "title")
  private static let price = Column("Order Price", or: "item price, sale price, sold price")
  private static let date = Column("Order Date", or: "sale date, sold date, date sold")
  private static let bundle = Column("Bundle Order?", or: "bundle, is bundle, bundled")
  private static let isNew = Column("NWT", or: "new with tags")
  private static let category = Column("Category")

  static let name = "Poshmark sales report"
  static let required = [order, title, price]
  static let columns = required + [date, bundle, isNew, category, LabelColumn.brand, LabelColumn.size]
  static let entryColumns = [order, title]

  let cells: CellReader
  /// The titles of each order; several make a bundle, whatever the report calls that column.
  private var titles: [String: Set<String?>] = [:]

  init(_ cells: CellReader) {
    self.cells = cells
    for row in cells.table {
      if let order = cells.text(Self.order, in: row) {
        titles[order, default: []].insert(cells.text(Self.title, in: row))
      }
    }
  }

  func listing(in row: Row) throws(SkipReason) -> Export.Listing {
    let isShared = cells.text(Self.order, in: row).map { titles[$0, default: []].count > 1 } ?? false
    let isMarkedAsBundle = try? cells.flag(Self.bundle, in: row)
    if isMarkedAsBundle ?? isShared { throw .bundle }
    let order = try reading(or: .roundedID) { try cells.reference(Self.order, in: row) }
    let comp = try Comp(
      id: order, title: cells.text(Self.title, in: row), brand: cells.statement(LabelColumn.brand, in: row),
      garment: garment(Self.category, in: row), size: cells.statement(LabelColumn.size, in: row),
      condition: condition(in: row),
      price: price(Self.price, in: row), date: day(Self.date, in: row))
    return Export.Listing(comp: comp)
  }

  private func condition(in row: Row) -> Condition? {
    if (try? cells.flag(Self.isNew, in: row)) == true { return .newWithTags }
    return cells.text(Self.title, in: row)?.foldedWords.contains("nwot") == true ? .newWithoutTags : nil
  }
}
