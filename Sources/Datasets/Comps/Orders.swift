import Tables

/// The rows of a report that belong to one order.
struct Orders {
  private let cells: CellReader
  private var titles: [String: Set<String>] = [:]
  private var datedRows: [String: Row] = [:]

  init(_ cells: CellReader) {
    self.cells = cells
    guard cells.table[CompColumn.order] != nil else { return }
    for row in cells.table {
      guard let order = order(of: row) else { continue }
      if let title = cells.text(CompColumn.title, in: row) { titles[order, default: []].insert(title) }
      if datedRows[order] == nil, cells.text(SaleColumn.date, in: row) != nil { datedRows[order] = row }
    }
  }

  func order(of row: Row) -> String? {
    cells.text(CompColumn.order, in: row).flatMap { $0.isPlaceholder ? nil : $0 }
  }

  func hasSeveralItems(_ row: Row) -> Bool { (order(of: row).flatMap { titles[$0] }?.count ?? 0) > 1 }

  /// An order of several items may have a row for their sum, which alone has no title.
  func isSummary(_ row: Row) -> Bool {
    order(of: row).flatMap { titles[$0] } != nil && cells.text(CompColumn.title, in: row) == nil
  }

  /// The row that holds this one's date, which an item may leave to its order.
  func datedRow(for row: Row) -> Row {
    guard let order = order(of: row), cells.text(SaleColumn.date, in: row) == nil else { return row }
    return datedRows[order] ?? row
  }
}
