import Basics
import Tables

/// The columns that tell whether a row's price was really paid: statuses, ticks, cancellations and refunds.
struct StandingColumns {
  private enum Role {
    /// `blank` is what an empty cell says.
    case status(blank: Standing?)
    case kind
    /// What the box says when it is ticked, and when it is not.
    case box(Standing?, otherwise: Standing?)
    case undoing
  }

  private static let statuses = Column(
    "any status",
    or: HeaderPattern(
      "status|state|availability|outcome [listing item order sale sold payment transaction inventory product]",
      holding: CellContent.hasStatus))
  private static let soldBoxes = Column("any sold", or: "sold [has was item out flag]")
  private static let boxes: [(column: Column, ticked: Standing)] = [
    (Column("any offered", or: "available|active|unsold [item listing]", "for sale"), .active),
    (Column("any bundle", or: "bundle|bundled|lot [order item sale flag]"), .bundled),
    (Column("any negotiated", or: "offer accepted [best was]"), .negotiated),
  ]

  private let cells: CellReader
  private var roles: [(columnIndex: Int, role: Role)] = []
  /// Whether an empty date means that the item has not sold, as under `Date Sold` but not under `date`.
  private var datesMarkSales = false

  init(_ cells: CellReader) {
    self.cells = cells
    let table = cells.table
    let price = table[SaleColumn.price].map { table.headerWords[$0] }
    // What stands under `Sold For` was paid, even if a status or a date was forgotten.
    let blanksMatter = price?.mentions("sold") != true

    for columnIndex in [table[CompColumn.status]].compactMap(\.self)
      + table.columnIndices(named: Self.statuses)
    {
      let marksSales = table.distinctCells(at: columnIndex).contains { Self.standing(of: $0) == .sold }
      add(.status(blank: marksSales && blanksMatter ? .active : nil), at: columnIndex)
    }
    if let columnIndex = table[SaleColumn.kind] { add(.kind, at: columnIndex) }
    for columnIndex in table.columnIndices(named: Self.soldBoxes) {
      let found = table.distinctCells(at: columnIndex)
      let isCounts = price.map(SaleColumn.namesSale) == true && found.allSatisfy { Int($0) != nil }
      guard found.isEmpty ? blanksMatter : isCounts || CellContent.isFlags(found) else { continue }
      add(.box(.sold, otherwise: .active), at: columnIndex)
    }
    for (column, ticked) in Self.boxes {
      for columnIndex in table.columnIndices(named: column)
      where CellContent.isFlags(table.distinctCells(at: columnIndex)) {
        add(.box(ticked, otherwise: nil), at: columnIndex)
      }
    }
    for columnIndex in table.otherColumns where Self.namesUndoing(table.headerWords[columnIndex]) {
      add(.undoing, at: columnIndex)
    }
    if let date = table[SaleColumn.date], blanksMatter {
      datesMarkSales =
        table.headerWords[date].mentions("sold sale order end ended close paid completed")
        && table.contains { $0[date]?.isPlaceholder == false }
    }
  }

  /// The columns that are understood.
  var columnIndices: [Int] { roles.map(\.columnIndex) }

  /// The columns on which `stated(in:)` depends.
  var inputs: [Int] {
    let hasRefunds = roles.contains { if case .undoing = $0.role { true } else { false } }
    return columnIndices + [cells.table[SaleColumn.price]].compactMap { hasRefunds ? $0 : nil }
  }

  /// Whether the table says of each row if it is part of a bundle.
  var marksBundles: Bool {
    roles.contains { if case .box(.bundled, _) = $0.role { true } else { false } }
  }

  /// What the columns say of a row, or `nil` if they say nothing.
  func stated(in row: Row) throws(InputError) -> Standing? {
    var standing: Standing?
    for (columnIndex, role) in roles {
      guard let said = try self.standing(as: role, at: columnIndex, in: row) else { continue }
      standing = max(standing ?? said, said)
    }
    return standing
  }

  /// The standing of a row of which no column says anything.
  func unstated(isDated: Bool) -> Standing { datesMarkSales && !isDated ? .active : .sold }

  /// Whether a refund takes back the sale, rather than making up for a flaw.
  static func undoes(refund: Double, price: Double) -> Bool { abs(refund) * 2 >= price }

  private mutating func add(_ role: Role, at columnIndex: Int) {
    if !columnIndices.contains(columnIndex) { roles.append((columnIndex, role)) }
  }

  private static func namesUndoing(_ header: Header) -> Bool {
    let isReturn =
      header.mentions("returned") || (header.mentions("return") && header.mentions("date status reason"))
    let isTerms = header.mentions("policy accept allow able window within deadline fee tax shipping")
    return (isReturn || header.mentions("cancel refund")) && !isTerms && !SaleColumn.isIgnored(header)
  }

  private static func standing(of status: String) -> Standing? {
    Standing(status: status) ?? Bool(cell: status).map { $0 ? .sold : .active }
  }

  private func standing(as role: Role, at columnIndex: Int, in row: Row) throws(InputError) -> Standing? {
    let text = row[columnIndex].flatMap { $0.isPlaceholder ? nil : $0 }
    switch role {
    case .status(let blank):
      guard let text else { return blank }
      guard let standing = Self.standing(of: text) else {
        throw row.error(DatasetFault.unknownStatus(column: cells.table.header[columnIndex]))
      }
      return standing
    case .kind:
      if ["order", "sale"].contains(text?.keyword) { return .sold }
      return text.flatMap(Standing.init(status:)) ?? .noSale
    case .box(let ticked, let otherwise):
      guard let text else { return otherwise }
      if let isTicked = Bool(cell: text) ?? Int(text).map({ $0 > 0 }) { return isTicked ? ticked : otherwise }
      guard let standing = Standing(status: text) else {
        throw row.error(DatasetFault.unknownTick(column: cells.table.header[columnIndex]))
      }
      return standing
    case .undoing:
      guard let text, !["none", "nat"].contains(text.keyword) else { return nil }
      return try isUndone(by: text, at: columnIndex, in: row) ? .undone : nil
    }
  }

  /// A tick, a date, a reason or most of the price each say that the sale did not stand.
  private func isUndone(by text: String, at columnIndex: Int, in row: Row) throws(InputError) -> Bool {
    let header = cells.table.headerWords[columnIndex]
    if let isTicked = Bool(cell: text), !header.mentions("amount") { return isTicked }
    if header.mentions("cancel date reason") { return Standing(status: text) != .sold }
    if let refund = WrittenNumber(text)?.values.map(abs).max() {
      let price = cells.text(SaleColumn.price, in: row).flatMap(WrittenNumber.init)?.values.max()
      return refund > 0 && Self.undoes(refund: refund, price: price ?? 0)
    }
    if let standing = Standing(status: text) { return standing == .undone }
    if Header(text).mentions("partial") { return false }
    guard WrittenDate.readings(of: text) != nil || Header(text).mentions("full") else {
      throw row.error(DatasetFault.unknownRefund(column: cells.table.header[columnIndex]))
    }
    return true
  }
}
