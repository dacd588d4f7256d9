extension Scratch {
  /// One column of a CSV file, read without the product's own parser; empty when there is no such column.
  package func column(_ name: String, of path: String) throws -> [String] {
    let rows = Self.rows(ofCSV: try text(of: path))
    guard let position = rows.first?.firstIndex(of: name) else { return [] }
    return rows.dropFirst().map { $0[position] }
  }

  /// Each row of a CSV file, by the names of its columns.
  package func rows(of path: String) throws -> [[String: String]] {
    let rows = Self.rows(ofCSV: try text(of: path))
    return rows.dropFirst().map { Dictionary(zip(rows[0], $0)) { first, _ in first } }
  }

  private static func rows(ofCSV text: String) -> [[String]] {
    var rows: [[String]] = []
    var row = [""]
    var isQuoted = false
    var previous: Character?
    for character in text {
      if character == "\"" {
        if !isQuoted, previous == "\"" { row[row.count - 1].append(character) }
        isQuoted.toggle()
      } else if character == ",", !isQuoted {
        row.append("")
      } else if character.isNewline, !isQuoted {
        rows.append(row)
        row = [""]
      } else {
        row[row.count - 1].append(character)
      }
      previous = character
    }
    return row == [""] ? rows : rows + [row]
  }
}
