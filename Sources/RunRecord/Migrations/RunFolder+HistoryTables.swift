import Basics
import Foundation
import Tables
import TagPipeline

/// The migration of a history that version 1.0.0 kept, whose nights hold CSV tables and no summary or records.
extension RunFolder {
  var holdsSampleTable: Bool {
    FileManager.default.fileExists(atPath: url.appending(path: "samples.csv").path)
  }

  func summaryInTables() throws -> RunSummary {
    var summary = RunSummary()
    for row in try rows(of: "metrics.csv", requiring: ["metric", "value", "low", "high", "n"]) {
      guard let name = row["metric"], let value = row.number("value") else { continue }
      summary.metrics[name] = RunSummary.Figure(
        value: value, low: row.number("low"), high: row.number("high"),
        count: row["n"].flatMap { Int($0) } ?? 0)
    }
    for row in try rows(of: "bands.csv", requiring: ["band", "share"]) {
      if let band = row["band"].flatMap(Band.init) { summary.bandShares[band] = row.number("share") }
    }
    return summary
  }

  /// The records as far as samples.csv tells them.
  func recordsInSampleTable() throws -> [SampleRecord] {
    let columns = [
      "brand", "label_brand", "brand_correct", "id", "group", "status", "band", "price_low", "price_mid",
      "price_high", "price_shown", "label_price",
    ]
    return try rows(of: "samples.csv", requiring: columns).map(SampleRecord.init)
  }

  private func rows(of name: String, requiring columns: [String]) throws -> [NamedCells] {
    let table = try Table(at: url.appending(path: name))
    let indices = Dictionary(zip(table.header, 0...)) { first, _ in first }
    if let absent = columns.first(where: { indices[$0] == nil }) {
      throw InputError(StoredFault.missingColumn(absent), file: table.file)
    }
    return table.map { NamedCells(row: $0, indices: indices) }
  }
}

/// A row of a table, by the names of its columns.
private struct NamedCells {
  let row: Row
  let indices: [String: Int]

  /// `nil` where the cell is empty or the table lacks the column.
  subscript(column: String) -> String? {
    guard let index = indices[column], let text = row[index], !text.isEmpty else { return nil }
    return text
  }

  func number(_ column: String) -> Double? { self[column].flatMap(Double.init) }
}

extension SampleRecord {
  fileprivate init(_ row: NamedCells) {
    self.init(id: row["id"] ?? "")
    group = row["group"]
    error = row["status"] == "error" ? "error" : nil
    band = row["band"].flatMap(Band.init)
    salePrice = row.number("label_price")

    var omitted = OmittedAnswers()
    for field in TagField.allCases {
      let verdict = row["\(field.rawValue)_correct"]
      if verdict == nil { omitted.fields.append(field) }
      labels[field] = row["label_\(field.rawValue)"].map { FieldLabel($0) { $0 } }
      guard row[field.rawValue] != nil else { continue }
      // The table has no aliases, so each answer is replaced by one that gets its verdict without them.
      let answer = verdict == "1" ? labels[field]?.values.first : nil
      answers[field] = FieldAnswer(text: answer ?? "wrong", key: answer ?? "wrong")
    }

    let low = row.number("price_low")
    let middle = row.number("price_mid")
    let high = row.number("price_high")
    omitted.range = low == nil || high == nil
    omitted.middle = middle == nil
    self.omitted = omitted
    guard let standIn = middle ?? low else { return }
    estimate = PriceRange(low: low ?? standIn, middle: standIn, high: high ?? standIn)
    shownPrice = row["price_shown"] == "true" ? estimate : nil
  }
}
