import Basics
import Tables

extension CellReader {
  private static let lowestSalePrice = 0.01

  /// The rows of a labels file, without reading their other cells, which may be the very ones to be corrected.
  package func rowsByID() throws(InputError) -> [String: Row] {
    var namer = SampleNamer(self)
    var rows = [String: Row](minimumCapacity: table.count)
    for row in table { rows[try namer.id(of: row)] = row }
    return rows
  }

  /// A price label, which errors are measured against and so cannot be zero.
  package func salePrice(_ column: Column, in row: Row) throws(InputError) -> Double? {
    let isNone = text(column, in: row)?.lowercased() == Sample.noneLabel
    guard !isNone, let price = try price(column, in: row) else { return nil }
    guard price >= Self.lowestSalePrice else {
      throw error(.notASalePrice, column, in: row)
    }
    return price
  }
}
