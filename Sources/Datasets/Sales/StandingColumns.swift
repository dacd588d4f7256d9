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
  private var roles: [(position: Int, role: Role)] = []
  /// Whether an empty date means that the item has not sold, as under `Date Sold` but not under `date`.
  private var datesMarkSales = false

  init(_ cells: CellReader) {
    self.cells = cells
    let table = cells.table
    let price = table[SaleColumn.price].map { table.headerWords[$0] }
    // What stands under `Sold For` was paid, even if a status or a date was forgotten.
    let blanksMatter = price?.mentions("sold") != true

    for position in [table[CompColumn.status]].compactMap(\.self) + table.positions(named: Self.statuses) {
      let marksSales = table.distinctCells(at: position).contains { Self.standing(of: $0) == .sold }
      add(.status(blank: marksSales && blanksMatter ? .active : nil), at: position)
    }
    if let position = table[SaleColumn.kind] { add(.kind, at: position) }
    for position in table.positions(named: Self.soldBoxes) {
      let found = table.distinctCells(at: position)
      let isCounts = price.map(SaleColumn.namesSale) == true && found.allSatisfy { Int($0) != nil }
      guard found.isEmpty ? blanksMatter : isCounts || CellContent.isFlags(found) else { continue }
      add(.box(.sold, otherwise: .active), at: position)
    }
    for (column, ticked) in Self.boxes {
      for position in table.positions(named: column)
      where CellContent.isFlags(table.distinctCells(at: position)) {
        add(.box(ticked, otherwise: nil), at: position)
      }
    }
    for position in table.otherColumns where Self.namesUndoing(table.headerWords[position]) {
      add(.undoing, at: position)
    }
    if let date = table[SaleColumn.date], blanksMatter {
      datesMarkSales =
        table.headerWords[date].mentions("sold sale order end ended close paid completed")
        && table.contains { $0[date]?.isPlaceholder == false }
    }
  }

  /// The columns that are understood.
  var positions: [Int] { roles.map(\.position) }

  /// The columns on which `stated(in:)` depends.
  var inputs: [Int] {
    let hasRefunds = roles.contains { if case .undoing = $0.role { true } else { false } }
    return positions + [cells.table[SaleColumn.price]].compactMap { hasRefunds ? $0 : nil }
  }

  /// Whether the table says of each row if it is part of a bundle.
  var marksBundles: Bool {
    roles.contains { if case .box(.bundled, _) = $0.role { true } else { false } }
  }

  /// What the columns say of a row, or `nil` if they say nothing.
  func stated(in row: Row) throws(InputError) -> Standing? {
    var standing: Standing?
    for (position, role) in roles {
      guard let said = try self.standing(as: role, at: position, in: row) else { continue }
      standing = max(standing ?? said, said)
    }
    return standing
  }

  /// The standing of a row of which no column says anything.
  func unstated(isDated: Bool) -> Standing { datesMarkSales && !isDated ? .active : .sold }

  /// Whether a refund takes back the sale, rather than making up for a flaw.
  static func undoes(refund: Double, price: Double) -> Bool { abs(refund) * 2 >= price }

  private mutating func add(_ role: Role, at position: Int) {
    if !positions.contains(position) { roles.append((position, role)) }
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

  private func standing(as role: Role, at position: Int, in row: Row) throws(InputError) -> Standing? {
    let text = row[position].flatMap { $0.isPlaceholder ? nil : $0 }
    switch role {
    case .status(let blank):
      guard let text else { return blank }
      guard let standing = Self.standing(of: text) else {
        throw error(at: position, in: row, remedy: "Write one of: sold, active, cancelled, refunded.")
      }
      return standing
    case .kind:
      if ["order", "sale"].contains(text?.keyword) { return .sold }
      return text.flatMap(Standing.init(status:)) ?? .noSale
    case .box(let ticked, let otherwise):
      guard let text else { return otherwise }
      if let isTicked = Bool(cell: text) ?? Int(text).map({ $0 > 0 }) { return isTicked ? ticked : otherwise }
      guard let standing = Standing(status: text) else {
        throw error(at: position, in: row, remedy: "Write true or false.")
      }
      return standing
    case .undoing:
      guard let text, !["none", "nat"].contains(text.keyword) else { return nil }
      return try isUndone(by: text, at: position, in: row) ? .undone : nil
    }
  }

  /// A tick, a date, a reason or most of the price each say that the sale did not stand.
  private func isUndone(by text: String, at position: Int, in row: Row) throws(InputError) -> Bool {
    let header = cells.table.headerWords[position]
    if let isTicked = Bool(cell: text), !header.mentions("amount") { return isTicked }
    if header.mentions("cancel date reason") { return Standing(status: text) != .sold }
    if let refund = WrittenNumber(text)?.values.map(abs).max() {
      let price = cells.text(SaleColumn.price, in: row).flatMap(WrittenNumber.init)?.values.max()
      return refund > 0 && Self.undoes(refund: refund, price: price ?? 0)
    }
    if let standing = Standing(status: text) { return standing == .undone }
    if Header(text).mentions("partial") { return false }
    guard WrittenDate.readings(of: text) != nil || Header(text).mentions("full") else {
      throw error(at: position, in: row, remedy: "Write true or false, a date, or the amount refunded.")
    }
    return true
  }

  private func error(at position: Int, in row: Row, remedy: String) -> InputError {
    row.error("the cell under \(cells.table.header[position].quoted) is not understood", remedy: remedy)
  }
}
