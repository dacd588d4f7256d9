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

  /// Whether a header is one that only a file of answers has, such as a run's samples.csv or the app's scans.
  package static func isAnswer(_ header: String) -> Bool {
    let own: [PredictionColumn] = [
      .score, .band, .identificationScore, .pricingScore, .priceLow, .priceMid, .priceHigh, .priceBasis,
      .compCount,
    ]
    let words = Header(header).words
    return (own.map(\.column) + BasisColumns.all.flatMap(\.columns)).contains { $0.isNamed(header) }
      || ["predicted", "pipeline", "failure", "processing"].contains(words.first)
      || (words.count > 1 && words.last == "correct")
  }

  /// The answer for a sample, or `nil` if the file has no row for it.
  package subscript(id: String) -> Prediction? { rows[id] }

  package init(at url: URL, options: TableOptions = TableOptions(), dataset: Dataset) throws {
    let known =
      [PredictionColumn.id, .currency] + PredictionColumn.all.map(\.column)
      + BasisColumns.all.flatMap(\.columns)
    let cells = try CellReader(at: url, columns: known, options: options)
    let table = cells.table
    _ = try table.require(PredictionColumn.id)
    let byBasis: [PredictionColumn: KeyPath<BasisColumns, Column>] = [
      .priceLow: \.low, .priceMid: \.middle, .priceHigh: \.high, .compCount: \.count,
    ]
    columns = Set(
      PredictionColumn.all.filter { name in
        let others = byBasis[name].map { part in BasisColumns.all.map { $0[keyPath: part] } } ?? []
        return (others + [name.column]).contains { table[$0] != nil }
      })
    isRunTable = ["label_brand", "brand_correct", "failure"].allSatisfy(table.header.contains)
    guard !columns.isEmpty else {
      throw table.lacks(.answer)
    }
    guard !table.isEmpty else {
      throw InputError(DatasetFault.noPredictions, file: table.file)
    }

    let samples = SampleIDs(dataset.samples.map(\.id), in: dataset.file.relativePath)
    var ids = UniqueIDs(for: table)
    for row in table {
      let id = try samples.id(cells.identifier(PredictionColumn.id, in: row), in: row)
      try ids.claim(id, for: row)
      rows[id] = try Prediction(row, cells: cells)
    }
    warnings = try cells.warnings + table.checkSpelling(of: known)
  }
}

extension Prediction {
  private enum Status: String, CaseIterable { case ok, error, completed, failed, pending, processing }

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
    if priceLow == nil, priceMid == nil, priceHigh == nil { try takePricesByBasis(in: row, of: cells) }
    isPriceShown = try flag(.priceShown)
    identificationScore = try percentage(.identificationScore)
    pricingScore = try percentage(.pricingScore)
    score = try percentage(.score)
    band = try choice(.band)
    isEligibleForHigh = try flag(.eligibleForHigh)
    light = try choice(.light)
    platform = text(.platform)
    expectedProfit = try cells.gain(PredictionColumn.expectedProfit.column, in: row)
    cost = try price(.cost)

    latencyMilliseconds = try cells.amount(PredictionColumn.latency.column, in: row)
    saved = try flag(.saved)
    corrected = try flag(.corrected)
    rescanned = try flag(.rescanned)
    sellEntered = try flag(.sellEntered)
    useful = try flag(.useful)

    for field in TagField.allCases {
      let answer = try cells.value(of: field, PredictionColumn(field).column, in: row)
      answers[field] = answer == Sample.noneLabel ? nil : answer
    }
    let status: Status? = try choice(.status)
    let isMarkedAsError = (status != nil && status != .ok && status != .completed) || state == .error
    if isMarkedAsError || (status == nil && text(.error) != nil) {
      error =
        text(.error)
        ?? "the predictions file marks it as \(status == nil || status == .error ? "an error" : "not completed")"
    }
    let prices = [priceLow, priceMid, priceHigh].compactMap(\.self)
    guard prices == prices.sorted() else {
      throw row.error(DatasetFault.pricesOutOfOrder)
    }
  }

  /// Takes the first basis with enough comps, as the pipeline does.
  private mutating func takePricesByBasis(in row: Row, of cells: CellReader) throws {
    func count(of basis: BasisColumns) throws -> Int? {
      try cells.wholeNumber(basis.count, in: row, within: 0...InputLimits.rows)
    }
    let priced = try BasisColumns.all.filter { basis in
      try [basis.low, basis.middle, basis.high].contains { try cells.price($0, in: row) ?? 0 > 0 }
    }
    guard !priced.isEmpty else { return }
    let enough = PipelineConfig().estimate.minimumComps
    let chosen = try priced.first { try count(of: $0) ?? enough >= enough } ?? priced[priced.count - 1]
    priceBasis = chosen.basis
    priceLow = try cells.price(chosen.low, in: row)
    priceMid = try cells.price(chosen.middle, in: row)
    priceHigh = try cells.price(chosen.high, in: row)
    compCount = try count(of: chosen) ?? compCount
  }
}
