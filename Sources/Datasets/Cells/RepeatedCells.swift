import Basics
import Tables

/// Reads a value from each row, and reuses it for later rows with the same cells.
///
/// Most columns hold few spellings, so this saves nearly all parsing, and equal values share their memory.
struct RepeatedCells<Value> {
  private struct Entry {
    let rowIndex: Int
    let value: Value
  }

  private static var mostEntries: Int { 4096 }

  private let cells: CellReader
  private let columnIndices: [Int]
  private let read: (Row) throws(InputError) -> Value
  /// By the hash of their cells; a new entry replaces whichever held its index.
  private var entries = [Entry?](repeating: nil, count: mostEntries)

  /// `read` may depend on no cell of its row but those at `columnIndices`.
  init(at columnIndices: [Int], of cells: CellReader, read: @escaping (Row) throws(InputError) -> Value) {
    self.cells = cells
    self.columnIndices = columnIndices
    self.read = read
  }

  mutating func value(in row: Row) throws(InputError) -> Value {
    let index = Int(row.hash(ofCellsIn: columnIndices)) % Self.mostEntries
    if let entry = entries[index], row.hasSameCells(asRow: entry.rowIndex, in: columnIndices) {
      return entry.value
    }

    let earlierNotes = cells.noteCount
    let value = try read(row)
    // A note names each row that it is about, so such cells are read every time.
    if cells.noteCount == earlierNotes { entries[index] = Entry(rowIndex: row.index, value: value) }
    return value
  }
}

extension CellReader {
  /// A reader of `column`. `other` is any further column that `read` looks at, as a price does at the currency.
  func repeated<Value>(
    _ column: Column, and other: Column? = nil, read: @escaping (Column, Row) throws(InputError) -> Value
  ) -> RepeatedCells<Value> {
    let columnIndices = [column, other].compactMap { $0.flatMap { table[$0] } }
    return RepeatedCells(at: columnIndices, of: self) { row throws(InputError) in try read(column, row) }
  }
}
