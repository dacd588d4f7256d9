import Basics

/// What the user says that a column of their table is, as in `Sold=price`.
package struct ColumnChoice: Sendable {
  package let header: String
  package let target: String

  package init(header: String, target: String) {
    self.header = header
    self.target = target
  }

  package init?(_ text: String) {
    guard let sign = text.lastIndex(of: "=") else { return nil }
    self.init(header: String(text[..<sign]), target: String(text[sign...].dropFirst()))
  }

  package var isIgnored: Bool { ["ignore", "skip"].contains(target.lowercased()) }

  /// Where the column stands in a table with this header.
  package func columnIndex(in names: [String]) -> Int? {
    names.firstIndex(of: header) ?? names.firstIndex { !$0.isEmpty && Column(header).isNamed($0) }
  }

  /// The one of `columns` that was chosen, or `nil` if the column is to be ignored.
  package func column(among columns: [Column]) throws(InputError) -> Column? {
    guard !isIgnored else { return nil }
    guard let column = columns.first(where: { $0.isNamed(target) }) else {
      throw InputError(TableFault.unknownChosenColumn(target, known: columns.map(\.name)))
    }
    return column
  }
}
