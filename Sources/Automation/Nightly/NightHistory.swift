import Basics
import Foundation
import TagPipeline

/// The folder of past nights, each with the small files that `tagbench history` reads.
struct NightHistory {
  /// What a night keeps for good. These hold aggregates alone, and so may leave the machine.
  static let aggregateFiles = [
    "run.json", "summary.json", "metrics.csv", "bands.csv", "gate.json", "calibration/config.json",
  ]
  /// What the latest nights keep besides, so that later ones can be compared with them sample by sample.
  private static let sampleFiles = ["records.jsonl", "details/aliases.json", "details/catalog.json"]
  /// `history` pairs samples over the last week only.
  private static let nightsWithSamples = 8
  private static let kind = "night"

  /// What a run's run.json tells of it.
  struct Manifest: Decodable, Equatable {
    var complete: Bool
    var time: String
    var commit: String?

    init?(in run: URL) {
      guard let json = try? Data(contentsOf: run.appending(path: "run.json")),
        let manifest = try? JSONDecoder().decode(Self.self, from: json)
      else { return nil }
      self = manifest
    }
  }

  let url: URL

  /// Their names, the oldest first.
  var nights: [String] { url.names.filter { Manifest(in: folder($0)) != nil }.sorted(by: Self.isEarlier) }

  func folder(_ night: String) -> URL { url.appending(path: night) }

  func holdsSamples(_ night: String) -> Bool { folder(night).appending(path: "records.jsonl").isTaken }

  /// Today's date in UTC, with a number after it for a further run on one day.
  var nextName: String {
    let today = String(Date().ISO8601Format().prefix("YYYY-MM-DD".count))
    let names = (1...).lazy.map { $0 == 1 ? today : "\(today).\($0)" }
    return names.first { !folder($0).isTaken } ?? today
  }

  func lastFinished(before night: String) -> (name: String, manifest: Manifest)? {
    let earlier = nights.filter { Self.isEarlier($0, night) }
    return earlier.compactMap { name in Manifest(in: folder(name)).map { (name, $0) } }.last { $0.1.complete }
  }

  /// Adds a run as `night`, with the `extra` files by their paths.
  func add(_ run: URL, as night: String, extra: [String: Data] = [:]) throws {
    var files = run.contents(of: ["summary.json", "metrics.csv", "bands.csv"] + Self.sampleFiles)
    files.merge(extra) { _, new in new }
    var manifest = try JSONDecoder().decode(
      [String: JSONValue].self, from: Data(contentsOf: run.appending(path: "run.json")))
    // Warnings quote cells of the user's files.
    manifest["warnings"] = nil
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    files["run.json"] = try encoder.encode(manifest)
    try ResultFolder.fill(folder(night), kind: Self.kind, with: files)

    for old in nights.dropLast(Self.nightsWithSamples).map(folder) {
      let files = Self.sampleFiles.map { old.appending(path: $0) }.filter(\.isTaken)
      guard !files.isEmpty else { continue }
      try ResultFolder.update(old, kind: Self.kind) { try files.forEach(ResultFolder.remove) }
    }
  }

  /// Adds a night that only the history's branch has.
  func restore(_ night: String, files: [String: Data]) throws {
    try ResultFolder.fill(folder(night), kind: Self.kind, with: files)
  }

  private static func isEarlier(_ one: String, _ other: String) -> Bool {
    one.compare(other, options: .numeric) == .orderedAscending
  }
}
