import Basics
import Tables

/// Refuses an id that an earlier row had.
package struct UniqueIDs {
  private let remedy: String
  private var rows: [String: Int]

  package init(for table: Table, remedy: String) {
    self.remedy = remedy
    rows = Dictionary(minimumCapacity: table.count)
  }

  package mutating func claim(_ id: String, for row: Row) throws(InputError) {
    guard let earlier = rows.updateValue(row.number, forKey: id) else { return }
    throw row.error("the id \(id.quoted) is a duplicate of row \(earlier)", remedy: remedy)
  }
}
