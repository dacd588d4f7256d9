import Basics
import Tables
import TagPipeline

extension CellReader {
  package func day(_ column: Column, in row: Row) throws(InputError) -> Day? {
    guard let text = text(column, in: row) else { return nil }
    guard let readings = readings(ofDate: text) else {
      throw error(
        column, in: row, "is not a date", remedy: "Write it as 2026-03-31, or leave the cell empty.")
    }
    func order() -> TableOptions.DateOrder? {
      convention(of: column, known: &dateOrders) { self.readings(ofDate: $0)?.evidence } ?? options.dateOrder
    }
    guard let day = readings.value(under: order()) else {
      let cause =
        dateOrders[column]?.isEmpty == false ? "the column mixes both orders" : "no other date tells"
      throw error(
        column, in: row, "is ambiguous: the month or the day could come first, and \(cause)",
        remedy: "Pass --date-order month-first or --date-order day-first.")
    }
    return day
  }

  private func readings(ofDate text: String) -> WrittenDate.Reading? {
    if let known = dates[text] { return known }
    let readings = WrittenDate.readings(of: text)
    // Days repeat, and are worth keeping; timestamps do not.
    if dates.count < 20_000 { dates[text] = readings }
    return readings
  }
}
