import Basics
import Tables
import TagPipeline

/// Reads what a sample sold for, and when, by the rules that comps are read by.
struct SaleLabels {
  /// The columns of a labels file that only qualify its price.
  static let columns = [SaleColumn.date, SaleColumn.quantity]

  private let cells: CellReader
  private let standingColumns: StandingColumns
  private var standings: RepeatedCells<Standing?>
  private var prices: RepeatedCells<Double?>
  private var dates: RepeatedCells<Day?>

  init(_ cells: CellReader) throws(InputError) {
    self.cells = cells
    standingColumns = StandingColumns(cells)
    let table = cells.table
    let hasPrices =
      table[LabelColumn.price] == nil
      ? table.headerWords.contains { SaleColumn.namesSale($0) && SaleColumn.mayBePrice($0) }
      : table.contains { cells.text(LabelColumn.price, in: $0) != nil }
    if hasPrices {
      try UnreadColumns.check(cells, from: .labels, read: standingColumns.columnIndices)
    }
    standings = RepeatedCells(at: standingColumns.inputs, of: cells, read: standingColumns.stated)
    prices = cells.repeated(LabelColumn.price, and: .currency, read: cells.salePrice)
    dates = cells.repeated(SaleColumn.date, read: cells.day)
  }

  /// `nil` unless the row's price was paid for this one item.
  mutating func sale(in row: Row) throws(InputError) -> (price: Double, day: Day?)? {
    guard let price = try prices.value(in: row) else { return nil }
    let day = try dates.value(in: row)
    let standing = try standings.value(in: row) ?? standingColumns.unstated(isDated: day != nil)
    let quantity = try cells.wholeNumber(SaleColumn.quantity, in: row, within: CompColumn.quantities)
    guard standing == .sold, quantity ?? 1 <= 1 else {
      cells.note("the price was left out, since the row is not the completed sale of one item", in: row)
      return nil
    }
    return (price, day)
  }
}
