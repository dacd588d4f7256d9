import Basics
import Tables

extension CellReader {
  private static let lowestSalePrice = 0.01

  /// The row's `id`, else its photo's path, else, in a file with neither column, its place.
  package func sampleID(in row: Row, at position: Int) throws(InputError) -> String {
    if let id = try identifier(LabelColumn.id, in: row) { return id }
    if let path = text(LabelColumn.image, in: row) { return path.withForwardSlashes }
    guard table[LabelColumn.id] == nil, text(LabelColumn.text, in: row) != nil else {
      throw row.error(
        "the row has neither an id nor an image", remedy: "Fill in one of them, or remove the row.")
    }
    return "sample-\(position + 1)"
  }

  /// The rows of a labels file, without reading their other cells, which may be the very ones to be corrected.
  package func rowsByID() throws(InputError) -> [String: Row] {
    var ids = UniqueIDs(for: table, remedy: "Give each sample an id of its own.")
    var rows = [String: Row](minimumCapacity: table.count)
    for (position, row) in table.enumerated() {
      let id = try sampleID(in: row, at: position)
      try ids.claim(id, for: row)
      rows[id] = row
    }
    return rows
  }

  /// A price label, which errors are measured against and so cannot be zero.
  package func salePrice(_ column: Column, in row: Row) throws(InputError) -> Double? {
    let isNone = text(column, in: row)?.lowercased() == Sample.noneLabel
    guard !isNone, let price = try price(column, in: row) else { return nil }
    guard price >= Self.lowestSalePrice else {
      throw error(
        column, in: row, "is not a sale price", remedy: "Leave the cell empty for an item that has not sold.")
    }
    return price
  }
}
