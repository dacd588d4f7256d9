/// The rows of an embedded text file, without blank lines and `#` comments.
struct EmbeddedTable: Sequence {
  struct Row {
    fileprivate let cells: [ArraySlice<UInt8>]

    /// A cell's text; a cell past the row's end is empty.
    subscript(column: Int) -> String {
      column < cells.count ? String(decoding: cells[column], as: UTF8.self) : ""
    }

    /// The values of a cell that parts them with `|`.
    func list(_ column: Int) -> [String] {
      guard column < cells.count else { return [] }
      return cells[column].split(separator: UInt8(ascii: "|")).map { String(decoding: $0, as: UTF8.self) }
    }
  }

  private let rows: [Row]

  init(_ text: String, separator: Unicode.Scalar = ";") {
    rows = Array(text.utf8).split(separator: UInt8(ascii: "\n")).compactMap { line in
      guard line.first != UInt8(ascii: "#") else { return nil }
      return Row(cells: line.split(separator: UInt8(ascii: separator), omittingEmptySubsequences: false))
    }
  }

  func makeIterator() -> IndexingIterator<[Row]> { rows.makeIterator() }
}
