import Tables

/// The `accepted` cell: the columns whose label is a suggestion that someone accepted, and did not type.
package enum AcceptedLabels {
  /// The names in a cell, in lower case.
  package static func names(in cell: String) -> Set<String> {
    Set(cell.barSeparatedValues.map { $0.lowercased() }).subtracting([Sample.noneLabel])
  }

  package static func cell(for names: Set<String>) -> String {
    names.isEmpty ? Sample.noneLabel : names.sorted().joined(separator: "|")
  }
}
