import Basics
import Tables
import TagPipeline

/// Turns the rows of a comps table into comps.
struct CompReader {
  private let cells: CellReader
  private var prices: RepeatedCells<Double?>
  private var brands: RepeatedCells<String?>
  private var garments: RepeatedCells<String?>
  private var sizes: RepeatedCells<String?>
  private var conditions: RepeatedCells<Condition?>
  private var dates: RepeatedCells<Day?>
  private var quantities: RepeatedCells<Int?>

  init(_ cells: CellReader) {
    self.cells = cells
    prices = cells.repeated(CompColumn.price, and: .currency, read: cells.price)
    brands = cells.repeated(LabelColumn.brand, read: cells.statement)
    garments = cells.repeated(CompColumn.garment, read: cells.garment)
    sizes = cells.repeated(LabelColumn.size) { column, row throws(InputError) in
      try cells.value(of: .size, column, in: row)
    }
    conditions = cells.repeated(LabelColumn.condition, read: cells.condition)
    dates = cells.repeated(CompColumn.date, read: cells.day)
    quantities = cells.repeated(CompColumn.quantity) { column, row throws(InputError) in
      try cells.wholeNumber(column, in: row, within: CompColumn.quantities)
    }
  }

  /// The row's comp, or `nil` if it has no price to go by.
  mutating func comp(in row: Row, status: Comp.Status) throws(InputError) -> Comp? {
    let price = try prices.value(in: row)
    guard let price, price > 0 else {
      // A price in another currency has a note of its own.
      let isBlank = cells.text(CompColumn.price, in: row)?.isPlaceholder ?? true
      if isBlank || price == 0 { cells.note("a comp with no price, or a price of 0, was left out", in: row) }
      return nil
    }
    return try Comp(
      id: cells.reference(CompColumn.id, in: row),
      title: cells.text(CompColumn.title, in: row),
      brand: brands.value(in: row),
      garment: garments.value(in: row),
      size: sizes.value(in: row),
      condition: conditions.value(in: row),
      status: status,
      price: price,
      date: dates.value(in: row),
      quantity: quantities.value(in: row) ?? 1)
  }
}
