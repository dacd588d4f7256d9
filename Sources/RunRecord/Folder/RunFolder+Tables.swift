import Basics
import Foundation
import Tables
import TagPipeline

/// A row of metrics.csv.
package struct StoredMetric: Sendable {
  package var name: String
  package var value: Double?
  package var low: Double?
  package var high: Double?
  package var count: Int
}

/// The small files that a history keeps of each run, in place of its records and photos.
extension RunFolder {
  package var holdsSampleTable: Bool {
    FileManager.default.fileExists(atPath: url.appending(path: "samples.csv").path)
  }

  package func metrics() throws -> [StoredMetric] {
    try rows(of: "metrics.csv", requiring: ["metric", "value", "low", "high", "n"]).map { row in
      StoredMetric(
        name: row["metric"] ?? "", value: row.number("value"), low: row.number("low"),
        high: row.number("high"),
        count: row["n"].flatMap { Int($0) } ?? 0)
    }
  }

  package func bandShares() throws -> [Band: Double] {
    var shares: [Band: Double] = [:]
    for row in try rows(of: "bands.csv", requiring: ["band", "share"]) {
      guard let band = row["band"].flatMap(Band.init), let share = row.number("share") else { continue }
      if (0...1).contains(share) { shares[band] = share }
    }
    return shares
  }

  /// The config that `calibrate` recommended, where it was written into the run's `calibration` folder.
  package func calibratedConfig() throws -> HarnessConfig? {
    let file = url.appending(path: "calibration/config.json")
    guard let json = try? Data(contentsOf: file) else { return nil }
    return try HarnessConfig(json: json, file: file.relativePath)
  }

  /// The records as far as samples.csv tells them. Their keys are stand-ins that give the table's own verdicts.
  package func recordsInSampleTable() throws -> [SampleRecord] {
    // A table from before a field was added lacks its columns, and the field is then not judged.
    let columns = [
      "brand", "label_brand", "brand_correct", "id", "group", "status", "band", "price_low", "price_mid",
      "price_high", "price_shown", "label_price",
    ]
    return try rows(of: "samples.csv", requiring: columns).map(SampleRecord.init)
  }

  private func rows(of name: String, requiring columns: [String]) throws -> [NamedCells] {
    let table = try Table(at: url.appending(path: name))
    let places = Dictionary(zip(table.header, 0...)) { first, _ in first }
    if let absent = columns.first(where: { places[$0] == nil }) {
      throw InputError(
        "there is no \(absent) column", file: table.file, remedy: "Run `tagbench report` on the run.")
    }
    return table.map { NamedCells(row: $0, places: places) }
  }
}

/// A row of a table, by the names of its columns.
private struct NamedCells {
  let row: Row
  let places: [String: Int]

  /// `nil` where the cell is empty or the table lacks the column.
  subscript(column: String) -> String? {
    guard let place = places[column], let text = row[place], !text.isEmpty else { return nil }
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
      // Every label has the key "1", and an answer's key is its verdict, so the two agree where it was right.
      let verdict = row["\(field.rawValue)_correct"]
      labels[field] = row["label_\(field.rawValue)"].map { FieldLabel($0) { _ in "1" } }
      answers[field] = row[field.rawValue].map { FieldAnswer(text: $0, key: verdict ?? "") }
      if verdict == nil { omitted.fields.append(field) }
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
