import Analysis
import Basics
import Foundation
import RunRecord
import Statistics
import Tables
import TagPipeline

/// Reads a run folder's small files, so that its records and photos need not be kept.
struct NightFolder {
  let url: URL

  var hasSamples: Bool { FileManager.default.fileExists(atPath: url.appending(path: "samples.csv").path) }

  func night() throws -> Night {
    var night = Night(name: url.lastPathComponent, manifest: try RunFolder(url).manifest())
    guard night.manifest.complete else { return night }
    night.status = try verdict().map(Night.Status.gated) ?? .ungated
    try forEachRow(of: "metrics.csv", columns: ["metric", "value", "low", "high", "n"]) { cells in
      guard let metric = Metric(rawValue: cells[0]), let value = Self.share(cells[1], of: metric) else {
        return
      }
      let ends = cells[2...3].compactMap { Self.share($0, of: metric) }.sorted()
      night.metrics[metric] = Estimate(
        value: value, interval: ends.count == 2 ? ends[0]...ends[1] : nil, count: Int(cells[4]) ?? 0)
    }
    try forEachRow(of: "bands.csv", columns: ["band", "share"]) { cells in
      if let band = Band(rawValue: cells[0]) { night.bandShares[band] = Self.share(cells[1]) }
    }
    let calibration = url.appending(path: "calibration/config.json")
    if let data = try? Data(contentsOf: calibration) {
      night.recommended = try HarnessConfig(json: data, file: calibration.relativePath).pipeline.bands
    }
    return night
  }

  func samples() throws -> [SampleOutcomes] {
    let fields = TagField.allCases
    let general = ["id", "group", "status", "band", "price_low", "price_correct"]
    let labels = fields.map { "label_\($0.rawValue)" } + ["label_price"]
    var samples: [SampleOutcomes] = []
    try forEachRow(of: "samples.csv", columns: general + fields.map { "\($0.rawValue)_correct" } + labels) {
      cells in
      func isRight(_ cell: String) -> Bool? { cell.isEmpty ? nil : cell == "1" }
      var hits: [Metric: Bool] = [.errorRate: cells[2] == "error"]
      hits[.rescanPromptRate] = Band(rawValue: cells[3])?.promptsRescan
      hits[.rangeCoverage] = cells[4].isEmpty ? nil : isRight(cells[5])
      for (field, cell) in zip(fields, cells[general.count...]) { hits[.accuracy(of: field)] = isRight(cell) }
      samples.append(
        SampleOutcomes(
          id: cells[0], group: cells[1].isEmpty ? nil : cells[1], labels: cells.suffix(labels.count),
          hits: hits))
    }
    return samples
  }

  private func verdict() throws -> Comparison.Verdict? {
    let file = url.appending(path: RegressionFiles.Name.verdict.rawValue)
    guard let data = try? Data(contentsOf: file) else { return nil }
    guard let record = try? StoredJSON.decode(GateRecord.self, from: data),
      record.formatVersion <= GateRecord(verdict: record.verdict).formatVersion
    else {
      throw InputError(
        "the file is damaged, or from a newer tagbench", file: file.relativePath,
        remedy: "Run `tagbench gate` again.")
    }
    return record.verdict
  }

  private func forEachRow(of name: String, columns: [String], visit: ([String]) -> Void) throws {
    let table = try Table(at: url.appending(path: name))
    let places = try columns.map { column in
      guard let place = table.header.firstIndex(of: column) else {
        throw InputError(
          "there is no \(column) column", file: table.file, remedy: "Run `tagbench report` on the run.")
      }
      return place
    }
    for row in table { visit(places.map { row[$0] ?? "" }) }
  }

  /// Only a median price error can pass 1.
  private static func share(_ cell: String, of metric: Metric? = nil) -> Double? {
    Double(cell).flatMap { (0...(metric == .priceMdape ? 1e9 : 1)).contains($0) ? $0 : nil }
  }
}
