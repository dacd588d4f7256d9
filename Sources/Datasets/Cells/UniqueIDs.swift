import Basics
import Tables

/// Refuses an id that an earlier row had.
package struct UniqueIDs {
  private var rows: [String: Int]

  package init(for table: Table) {
    rows = Dictionary(minimumCapacity: table.count)
  }

  package mutating func claim(_ id: String, for row: Row) throws(InputError) {
    guard let earlier = rows.updateValue(row.number, forKey: id) else { return }
    throw row.error(DatasetFault.repeatedID(id, earlierRow: earlier))
  }
}
