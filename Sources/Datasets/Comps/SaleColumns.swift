import Basics
import Tables
import TagPipeline

/// The columns that tell whether a row's price was really paid: a status, a sold flag, a cancellation, a refund.
struct SaleColumns {
  /// In rising order of precedence: a row is a sale only if no column says otherwise.
  enum Standing: Comparable { case sold, active, undone }

  private static let flagHeaders: Set = [
    "sold", "issold", "hassold", "wassold", "itemsold", "soldout", "issoldout", "soldflag", "soldyn",
  ]
  private static let statusHeaders: Set = [
    "orderstatus", "orderstate", "salestatus", "salesstatus", "itemstatus", "soldstatus", "paymentstatus",
    "transactionstatus", "inventorystatus", "state", "availability",
  ]
  private static let undoingStems = ["cancel", "refund", "returned", "returndate", "returnstatus"]
  /// These make a header a term of the sale, or a sum other than its price.
  private static let termStems = ["policy", "accept", "allow", "able", "window", "within", "deadline", "fee"]
  private static let soldWords: Set = [
    "sold", "soldout", "complete", "completed", "paid", "shipped", "delivered", "fulfilled",
  ]
  private static let activeWords: Set = [
    "active", "listed", "available", "forsale", "onsale", "live", "unsold", "notsold", "instock",
  ]
  private static let undoneStems = ["cancel", "refunded", "returned", "void"]

  private let cells: CellReader
  private var flags: [Int] = []
  private var statuses: [Int] = []
  private var undoings: [Int] = []

  init(_ cells: CellReader) {
    self.cells = cells
    let table = cells.table
    for position in table.otherColumns {
      let key = Column.key(table.header[position])
      if Self.flagHeaders.contains(key) {
        if holdsFlags(at: position) { flags.append(position) }
      } else if Self.statusHeaders.contains(key) {
        let isUnderstood = table.contains { $0[position].flatMap(Self.standing(ofStatus:)) != nil }
        if isUnderstood { statuses.append(position) }
      } else if Self.namesUndoing(key) {
        undoings.append(position)
      }
    }
  }

  /// A column called Sold can also hold the day or the amount.
  private func holdsFlags(at position: Int) -> Bool {
    let table = cells.table
    let filled = table.compactMap { $0[position] }
    if filled.isEmpty, let first = table.first {
      cells.note(
        "the column \(table.header[position].quoted) is empty throughout, and was not used", in: first)
    }
    let understood = filled.count { Self.standing(ofFlag: $0) != nil }
    return understood * 2 > filled.count
  }

  private static func namesUndoing(_ key: String) -> Bool {
    undoingStems.contains(where: key.contains) && !termStems.contains(where: key.contains)
  }

  /// The columns that are read.
  var positions: [Int] {
    let status = [cells.table[CompColumn.status]].compactMap(\.self)
    return status + flags + statuses + undoings
  }

  func standing(of row: Row) throws(InputError) -> Standing {
    var standing = try ownStatus(of: row)
    for position in flags { standing = max(standing, try flag(at: position, in: row)) }
    for position in statuses { standing = max(standing, status(at: position, in: row)) }
    for position in undoings where isUndone(at: position, in: row) { standing = .undone }
    return standing
  }

  private func ownStatus(of row: Row) throws(InputError) -> Standing {
    guard let text = cells.text(CompColumn.status, in: row) else { return .sold }
    guard let standing = Self.standing(ofStatus: text) else {
      throw cells.error(
        CompColumn.status, in: row, "is not known", remedy: "Write one of: sold, active, cancelled, refunded."
      )
    }
    return standing
  }

  /// An empty cell is a box that is not ticked.
  private func flag(at position: Int, in row: Row) throws(InputError) -> Standing {
    let header = cells.table.header[position].quoted
    var standing = Standing.active
    if let text = row[position], !text.isPlaceholder {
      guard let known = Self.standing(ofFlag: text) ?? Int(text).map({ $0 > 0 ? .sold : .active }) else {
        throw row.error("the cell under \(header) is neither true nor false", remedy: "Write true or false.")
      }
      standing = known
    }
    if standing == .active {
      cells.note(
        "the column \(header) does not mark the row as sold, so its price is an asking price", in: row)
    }
    return standing
  }

  private func status(at position: Int, in row: Row) -> Standing {
    guard let text = row[position] else { return .sold }
    if let standing = Self.standing(ofStatus: text) { return standing }
    noteUnknown(text, at: position, in: row)
    return .sold
  }

  /// A tick, a date, an amount or a reason each say that the sale did not stand.
  private func isUndone(at position: Int, in row: Row) -> Bool {
    guard let text = row[position], !text.isPlaceholder, !["none", "nat"].contains(text.keyword) else {
      return false
    }
    if let isTicked = Bool(cell: text) { return isTicked }
    if let amount = WrittenNumber(text) { return amount.values.contains { $0 != 0 } }
    if WrittenDate.readings(of: text) != nil || Self.standing(ofStatus: text) == .undone { return true }
    if cells.table.header[position].lowercased().contains("reason") { return true }
    noteUnknown(text, at: position, in: row)
    return false
  }

  private func noteUnknown(_ text: String, at position: Int, in row: Row) {
    cells.note(
      "a cell under \(cells.table.header[position].quoted) was not understood, and does not keep the row from "
        + "counting as a sale", in: row, example: text)
  }

  private static func standing(ofFlag text: String) -> Standing? {
    Bool(cell: text).map { $0 ? .sold : .active } ?? standing(ofStatus: text)
  }

  private static func standing(ofStatus text: String) -> Standing? {
    if let own = Comp.Status(rawValue: text) { return own == .sold ? .sold : .active }
    let key = text.keyword
    if soldWords.contains(key) { return .sold }
    if activeWords.contains(key) { return .active }
    let isUndone = !key.hasPrefix("no") && undoneStems.contains { key.contains($0) }
    return isUndone || key == "refund" ? .undone : nil
  }
}
