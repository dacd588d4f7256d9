extension ReportTable {
  /// The table in aligned columns, for a terminal.
  var text: String {
    let lines =
      [columns] + rows.map { $0.map { cell in cell.note.map { "\(cell.text) (\($0))" } ?? cell.text } }
    let widths = columns.indices.map { column in lines.map { $0[column].count }.max() ?? 0 }
    return lines.map { line in
      let padded = zip(line.dropLast(), widths).map { $0 + String(repeating: " ", count: $1 - $0.count) }
      return "  " + (padded + line.suffix(1)).joined(separator: "  ")
    }.joined(separator: "\n")
  }
}
