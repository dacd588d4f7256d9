import Basics
import Tables

/// Refuses a table with a column that is not understood, and that may change what its prices mean.
struct UnreadColumns {
  /// Where the table comes from, which decides what else it may hold.
  enum Origin {
    /// Also has the days and states of labelling.
    case labels
    case listings
    /// A marketplace's report, whose price and status columns are known.
    case report
  }

  private let cells: CellReader
  private let origin: Origin
  private var table: Table { cells.table }

  /// `read` holds the indices that are understood besides the table's own columns.
  static func check(_ cells: CellReader, from origin: Origin, read: [Int]) throws(InputError) {
    let columns = UnreadColumns(cells: cells, origin: origin)
    for columnIndex in cells.table.unreadColumns where !read.contains(columnIndex) {
      guard let meaning = columns.doubt(at: columnIndex) else { continue }
      throw cells.table.headerError(
        DatasetFault.doubtfulColumn(
          cells.table.header[columnIndex], index: columnIndex, mayBe: meaning, canChoose: origin != .labels))
    }
  }

  /// What the column may say.
  private func doubt(at columnIndex: Int) -> DoubtfulMeaning? {
    let header = table.headerWords[columnIndex]
    guard !SaleColumn.isIgnored(header) else { return nil }
    let found = table.distinctCells(at: columnIndex).filter { !$0.isPlaceholder }
    guard !found.isEmpty else { return nil }

    if mayNameCurrency(header, found) { return .currency }
    if mayDateSales(header, found) { return .date }
    if mayBePrice(at: columnIndex, found) { return .price }
    if mayCountItems(header, found) { return .quantity }
    return mayMarkSales(header, found) ? .status : nil
  }

  private func mayNameCurrency(_ header: Header, _ found: [String]) -> Bool {
    guard table[.currency] == nil, cells.headerCurrency(of: SaleColumn.price)?.isCode != true else {
      return false
    }
    let currencies = CellContent.currencies(in: found)
    guard !currencies.isEmpty else { return header.mentions("currency") && !SaleColumn.isAside(header) }
    return currencies.contains { !$0.canBe(cells.wantedCurrency) }
  }

  private func mayDateSales(_ header: Header, _ found: [String]) -> Bool {
    let date = table[SaleColumn.date].map { table.headerWords[$0] }
    // A count of seconds or a spreadsheet's day number shows no date, so the header has to.
    let isTime =
      CellContent.isDates(found) || (header.mentions("date ended timestamp") && !CellContent.isFlags(found))
      || (header.mentions("at on time") && CellContent.isAmounts(found) && isPriceCertain)
    guard isTime else { return false }
    if SaleColumn.namesSale(header) { return date.map(SaleColumn.namesSale) != true }
    return date == nil && origin != .labels && !SaleColumn.isAside(header)
  }

  private func mayBePrice(at columnIndex: Int, _ found: [String]) -> Bool {
    !isPriceCertain && CellContent.isAmounts(found) && !CellContent.isFlags(found)
      && SaleColumn.mayBePrice(table.headerWords[columnIndex])
      && !SaleColumn.price.isNamed(table.header[columnIndex])
  }

  private func mayCountItems(_ header: Header, _ found: [String]) -> Bool {
    table[SaleColumn.quantity] == nil
      && header.mentions(origin == .report ? "quant qty" : "quant qty units pieces pcs pack bundle lot")
      && !SaleColumn.isAside(header) && CellContent.isAmounts(found) && !CellContent.isFlags(found)
  }

  private func mayMarkSales(_ header: Header, _ found: [String]) -> Bool {
    let statuses = found.filter { Standing(status: $0) != nil }
    if statuses.count * 2 > found.count, statuses.contains(where: { Header($0).mentions("sold") }) {
      return true
    }
    guard header.mentions(origin == .listings ? "sold bundle status" : "sold bundle"),
      !SaleColumn.isAside(header)
    else { return false }
    // `Sold on` heads marketplaces as often as dates.
    let isOtherwise = CellContent.isDates(found) || CellContent.isAmounts(found) || header.mentions("on at")
    return CellContent.isFlags(found) || !isOtherwise
  }

  private var isPriceCertain: Bool {
    guard origin != .report, let columnIndex = table[SaleColumn.price] else { return origin == .report }
    return table.chosenIndices.contains(columnIndex) || SaleColumn.namesSale(table.headerWords[columnIndex])
  }
}
