import Basics
import Tables

/// Refuses a table with a column that is not understood, and that may change what its prices mean.
struct UnreadColumns {
  /// Where the table comes from, which decides what else it may hold.
  enum Origin {
    /// Also has the days and states of labelling.
    case labels
    case listings
    /// A marketplace's report, whose price column is known.
    case report
  }

  private let cells: CellReader
  private let origin: Origin
  private var table: Table { cells.table }

  /// `read` holds the positions that are understood besides the table's own columns.
  static func check(_ cells: CellReader, from origin: Origin, read: [Int]) throws(InputError) {
    let columns = UnreadColumns(cells: cells, origin: origin)
    for position in cells.table.unreadColumns where !read.contains(position) {
      guard let (meaning, name) = columns.doubt(at: position) else { continue }
      let header = cells.table.header[position]
      let column =
        header.isEmpty ? "column \(position + 1), which has no header," : "the column \(header.quoted)"
      let choice = origin == .labels ? "" : " `tagbench comps import --column HEADER=NAME` can say either."
      throw cells.table.headerError(
        "\(column) is not understood, and may say \(meaning)",
        remedy: "If it does, name it \(name.quoted). If not, add the word \"ignore\" to its header.\(choice)")
    }
  }

  /// What the column may say, and the name under which it would be read.
  private func doubt(at position: Int) -> (meaning: String, name: String)? {
    let header = table.headerWords[position]
    guard !SaleColumn.isIgnored(header) else { return nil }
    let found = table.distinctCells(at: position).filter { !$0.isPlaceholder }
    guard !found.isEmpty else { return nil }

    if !isCurrencyStated,
      CellContent.currencies(in: found).contains(where: { !$0.canBe(cells.wantedCurrency) })
    {
      return ("that prices are in another currency", "currency")
    }
    guard !SaleColumn.isAside(header) else { return nil }
    if CellContent.isDates(found) {
      let mayDateSales = origin != .labels || SaleColumn.namesSale(header)
      return table[SaleColumn.date] == nil && mayDateSales ? ("when an item sold", "date") : nil
    }
    if CellContent.isAmounts(found), !CellContent.isFlags(found) {
      if !isPriceCertain, SaleColumn.mayBePrice(header), !SaleColumn.price.isNamed(table.header[position]) {
        return ("what an item sold for", "sold price")
      }
      let isCount = header.mentions("quant qty units pieces pcs pack bundle lot")
      return isCount && table[SaleColumn.quantity] == nil
        ? ("how many items a price is for", "quantity") : nil
    }
    let standings = Set(found.compactMap(Standing.init(status:)))
    let holdsStatuses =
      found.contains { Header($0).mentions("sold") } && standings.count > 1
      && CellContent.isMostly(found) { Standing(status: $0) != nil }
    let namesStatus = header.mentions(origin == .labels ? "sold bundle" : "sold bundle status")
    // `Sold on` heads marketplaces as often as dates.
    let namesPlace = header.mentions("on at") && !CellContent.isFlags(found)
    return holdsStatuses || (namesStatus && !namesPlace) ? ("whether an item sold, and alone", "status") : nil
  }

  private var isCurrencyStated: Bool {
    table[.currency] != nil || cells.headerCurrency(of: SaleColumn.price) != nil
  }

  private var isPriceCertain: Bool {
    guard origin != .report, let position = table[SaleColumn.price] else { return origin == .report }
    return table.chosenPositions.contains(position) || SaleColumn.namesSale(table.headerWords[position])
  }
}
