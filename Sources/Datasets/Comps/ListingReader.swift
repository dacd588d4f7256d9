import Basics
import Tables
import TagPipeline

/// Turns the rows of any table of listings into comps.
struct ListingReader {
  private let cells: CellReader
  private let marketplace: Marketplace?
  private let standingColumns: StandingColumns
  /// The price of a listing that has not sold, where that is another column.
  private let askingPrice: Column
  private let orders: Orders
  private var seenRows: RepeatedRows
  private var descriptions: ListingDescriptions
  private var standings: RepeatedCells<Standing?>
  private var prices: RepeatedCells<Double?>
  private var dates: RepeatedCells<Day?>
  private var quantities: RepeatedCells<Int?>
  private var syntheticMarks: RepeatedCells<Bool?>
  private(set) var isSynthetic = false

  /// The table of listings in a file's bytes.
  static func table(in bytes: [UInt8], file: String, choices: [ColumnChoice] = [], options: TableOptions)
    throws -> Table
  {
    func read(_ choices: [ColumnChoice]) throws -> Table {
      try Table(
        bytes: bytes, file: file, columns: CompColumn.all, choices: choices, encoding: options.encoding)
    }
    let table = try read(choices)
    // Beside a buyer's other details, a bare `Name` is the buyer's.
    guard let title = table[CompColumn.title], table.headerWords[title].key == "name",
      !table.chosenIndices.contains(title),
      table.headerWords.contains(where: { $0.mentions("buyer customer address email") })
    else { return table }
    return try read(choices + [ColumnChoice(header: table.header[title], target: "ignore")])
  }

  init(_ cells: CellReader, marketplace: Marketplace?) throws(InputError) {
    let table = cells.table
    askingPrice = table[SaleColumn.askingPrice] == nil ? SaleColumn.price : SaleColumn.askingPrice
    guard table[askingPrice] != nil else { throw table.lacks(.listingPrice) }
    try table.checkShape()
    standingColumns = StandingColumns(cells)
    try UnreadColumns.check(
      cells, from: marketplace == nil ? .listings : .report, read: standingColumns.columnIndices)

    self.cells = cells
    self.marketplace = marketplace
    orders = Orders(cells)
    seenRows = RepeatedRows(in: table)
    descriptions = ListingDescriptions(cells)
    standings = RepeatedCells(at: standingColumns.inputs, of: cells, read: standingColumns.stated)
    prices = cells.repeated(SaleColumn.price, and: .currency, read: cells.price)
    dates = cells.repeated(SaleColumn.date, read: cells.day)
    quantities = cells.repeated(SaleColumn.quantity) { column, row throws(InputError) in
      try cells.wholeNumber(column, in: row, within: CompColumn.quantities)
    }
    syntheticMarks = cells.repeated(.synthetic, read: cells.flag)
  }

  /// A sale that was undone is given too, since another row or file may still show it as standing.
  mutating func listing(in row: Row) throws(Rejection) -> Listing {
    guard !seenRows.repeats(row) else { throw Rejection(.duplicate) }
    guard !orders.isSummary(row) else { throw Rejection(.orderSummary) }
    let stated = try reading(or: .badStatus) { try standings.value(in: row) }
    guard stated == .undone else { return try listing(in: row, stated: stated) }

    let isRefund = cells.table[SaleColumn.kind] != nil
    var undone = isRefund ? try? refund(in: row) : try? listing(in: row, stated: .sold)
    undone?.isUndone = true
    guard let undone else { throw Rejection(.undone) }
    return undone
  }

  private mutating func listing(in row: Row, stated: Standing?) throws(Rejection) -> Listing {
    if let reason = stated?.skipReason { throw Rejection(reason) }
    guard !isBundle(row) else { throw Rejection(.bundle) }
    let date = try reading(or: .badDate) { try dates.value(in: orders.datedRow(for: row)) }
    let standing = stated ?? standingColumns.unstated(isDated: date != nil)
    let (price, status) = try price(in: row, standing: standing, isStated: stated != nil)

    var listing = try identified(Comp(status: status, price: price, date: date), in: row)
    listing.comp.quantity = try reading(or: .badQuantity) { try quantities.value(in: row) } ?? 1
    try reading(or: .badCell) {
      try descriptions.describe(&listing.comp, in: row)
      if try syntheticMarks.value(in: row) == true { isSynthetic = true }
    }
    return listing
  }

  /// A ledger gives a refund a row of its own, with a negative amount or none.
  private func refund(in row: Row) throws(Rejection) -> Listing {
    let amount = try? cells.gain(SaleColumn.price, in: row)
    var listing = try identified(Comp(price: abs(amount ?? .infinity)), in: row)
    listing.isRefund = true
    return listing
  }

  private func identified(_ comp: Comp, in row: Row) throws(Rejection) -> Listing {
    let isNamedByOrder = marketplace != nil && cells.table[CompColumn.id] == nil
    var listing = Listing(comp: comp, order: orders.order(of: row))
    listing.comp.id = try reading(or: .roundedID) {
      try cells.reference(isNamedByOrder ? CompColumn.order : CompColumn.id, in: row)
    }
    if marketplace?.isEbay == true { listing.itemNumber = listing.comp.id }
    return listing
  }

  private func isBundle(_ row: Row) -> Bool {
    // Mercari's title for a bundle goes on with the buyer's name.
    let title = cells.text(CompColumn.title, in: row) ?? ""
    let isTitledSo = title.utf8.starts(with: "bundle for ".utf8) { $0.lowercased == $1.lowercased }
    if isTitledSo, !cells.quotesCells { return true }
    return marketplace?.discountsOrders == true && !standingColumns.marksBundles
      && orders.hasSeveralItems(row)
  }

  /// What was paid, else what is asked. A sale with only an asking price counts where the table has no other.
  private mutating func price(in row: Row, standing: Standing, isStated: Bool) throws(Rejection)
    -> (Double, Comp.Status)
  {
    func isFilled(_ column: Column) -> Bool { cells.text(column, in: row)?.isPlaceholder == false }
    let isSale = standing == .sold && (isStated || isFilled(SaleColumn.price))
    let isAsked = cells.table[SaleColumn.price] == nil || (!isSale && isFilled(askingPrice))
    let column = isAsked ? askingPrice : SaleColumn.price
    guard isFilled(column) else { throw Rejection(.noPrice) }
    let price = try reading(or: .badPrice) {
      try column == SaleColumn.price ? prices.value(in: row) : cells.price(column, in: row)
    }
    guard let price else { throw Rejection(.otherCurrency) }
    guard price > 0 else { throw Rejection(.noPrice) }
    return (price, isSale ? .sold : .active)
  }
}

private func reading<Value>(or reason: SkipReason, _ read: () throws -> Value) throws(Rejection) -> Value {
  do { return try read() } catch { throw Rejection(reason, error: error as? InputError) }
}
