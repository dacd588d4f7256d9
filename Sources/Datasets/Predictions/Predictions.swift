import Basics
import Foundation
import Tables
import TagPipeline

/// A file of answers to a dataset's samples.
package struct Predictions: Sendable {
  /// The columns that the file has; the metrics of the others stay empty.
  package let columns: Set<PredictionColumn>
  /// Whether the file is the samples.csv of a run, which alone holds verdicts beside the answers.
  package let isRunTable: Bool
  package private(set) var warnings: [String] = []
  private var rows: [String: Prediction] = [:]

  /// The answer for a sample, or `nil` if the file has no row for it.
  package subscript(id: String) -> Prediction? { rows[id] }

  package init(at url: URL, options: TableOptions = TableOptions(), dataset: Dataset) throws {
    let known = [PredictionColumn.id, .currency] + PredictionColumn.all.map(\.column)
    let cells = try CellReader(at: url, columns: known, options: options)
    let table = cells.table
    _ = try table.require(PredictionColumn.id)
    columns = Set(PredictionColumn.all.filter { table[$0.column] != nil })
    isRunTable = ["label_brand", "brand_correct", "failure"].allSatisfy(table.header.contains)
    guard !columns.isEmpty else {
      throw table.lacks(#"answer column, such as "brand", "price_mid" or "score""#)
    }
    guard !table.isEmpty else {
      throw InputError(
        "there are no predictions below the header", file: table.file, remedy: "Export the file again.")
    }

    let samples = SampleIDs(dataset.samples.map(\.id), in: dataset.file.relativePath)
    var ids = UniqueIDs(for: table, remedy: "Keep one row for each sample.")
    for row in table {
      let id = try samples.id(cells.identifier(PredictionColumn.id, in: row), in: row)
      try ids.claim(id, for: row)
      rows[id] = try Prediction(row, cells: cells)
    }
    warnings = cells.warnings + table.misspeltColumns(among: known)
  }
}

extension Prediction {
  private enum Status: String, CaseIterable { case ok, error }

  fileprivate init(_ row: Row, cells: CellReader) throws {
    func percentage(_ name: PredictionColumn) throws -> Int? {
      try cells.wholeNumber(name.column, in: row, within: 0...100)
    }
    func price(_ name: PredictionColumn) throws -> Double? { try cells.price(name.column, in: row) }
    func flag(_ name: PredictionColumn) throws -> Bool? { try cells.flag(name.column, in: row) }
    func text(_ name: PredictionColumn) -> String? { cells.statement(name.column, in: row) }
    func choice<Choice: RawRepresentable<String> & CaseIterable>(_ name: PredictionColumn) throws -> Choice? {
      try cells.choice(name.column, in: row)
    }

    self.init(row: row.number)
    style = text(.style)
    state = try choice(.state)
    match = try choice(.match)
    priceBasis = try choice(.priceBasis)
    compCount = try cells.wholeNumber(
      PredictionColumn.compCount.column, in: row, within: 0...InputLimits.rows)
    priceLow = try price(.priceLow)
    priceMid = try price(.priceMid)
    priceHigh = try price(.priceHigh)
    isPriceShown = try flag(.priceShown)
    identificationScore = try percentage(.identificationScore)
    pricingScore = try percentage(.pricingScore)
    score = try percentage(.score)
    band = try choice(.band)
    isEligibleForHigh = try flag(.eligibleForHigh)

    latencyMilliseconds = try cells.amount(PredictionColumn.latency.column, in: row)
    saved = try flag(.saved)
    corrected = try flag(.corrected)
    rescanned = try flag(.rescanned)
    sellEntered = try flag(.sellEntered)

    for field in TagField.allCases {
      let answer = try cells.value(of: field, PredictionColumn(field).column, in: row)
      answers[field] = answer == Sample.noneLabel ? nil : answer
    }
    let status: Status? = try choice(.status)
    let isMarkedAsError = status == .error || state == .error
    if isMarkedAsError || (status == nil && text(.error) != nil) {
      error = text(.error) ?? "the predictions file marks it as an error"
    }
    let prices = [priceLow, priceMid, priceHigh].compactMap(\.self)
    guard prices == prices.sorted() else {
      throw row.error("the prices are out of order", remedy: "Make price_low ≤ price_mid ≤ price_high.")
    }
  }
}
