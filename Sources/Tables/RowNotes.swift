/// What was left out or assumed about rows, told once however many rows share a remark.
package struct RowNotes: Sendable {
  private struct Note {
    let example: String?
    var rows: [Int] = []
  }

  private static let mostRowsNamed = 5

  private var notes: [String: Note] = [:]

  package init() {}

  /// `example` is shown for the first row only.
  package mutating func add(_ remark: String, row: Int, example: String? = nil) {
    guard notes[remark]?.rows.last != row else { return }
    notes[remark, default: Note(example: example)].rows.append(row)
  }

  /// One line for each remark, in the order of their first rows.
  package func warnings(in file: String) -> [String] {
    let inOrder = notes.sorted { ($0.value.rows[0], $0.key) < ($1.value.rows[0], $1.key) }
    return inOrder.map { remark, note in
      let example = note.example.map { " (\($0.quoted))" } ?? ""
      return "\(file), row \(note.rows[0])\(example)\(Self.others(note.rows.dropFirst())): \(remark)."
    }
  }

  private static func others(_ rows: ArraySlice<Int>) -> String {
    guard !rows.isEmpty else { return "" }
    let named = rows.prefix(mostRowsNamed).map(String.init) + (rows.count > mostRowsNamed ? ["…"] : [])
    return " and \(rows.count) more (\(named.joined(separator: ", ")))"
  }
}
