import Basics
import Tables
import TagPipeline

extension CellReader {
  /// Days repeat, and are worth keeping; timestamps do not.
  private static let mostDatesKept = 20_000

  package func day(_ column: Column, in row: Row) throws(InputError) -> Day? {
    // Data frames write NaT for a missing time.
    guard let text = statement(column, in: row), text != "NaT" else { return nil }
    guard let readings = readings(ofDate: text) else {
      throw error(.notADate, column, in: row)
    }
    let evidence = Evidence(flag: options.dateOrder)
    return try settle(readings, column, in: row, evidence: evidence) {
      if let known = dateOrders[column] { return known }
      let survey = ColumnSurvey(table) { self.text(column, in: $0).flatMap(self.readings(ofDate:)) }
      dateOrders[column] = survey
      return survey
    }
  }

  private func readings(ofDate text: String) -> WrittenDate.Reading? {
    if let known = dates[text] { return known }
    let readings = WrittenDate.readings(of: text)
    if dates.count < Self.mostDatesKept { dates[text] = readings }
    return readings
  }
}
