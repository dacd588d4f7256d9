import Basics
import Foundation

/// The files that a comparison with a baseline leaves.
package enum ComparisonFile: String, CaseIterable, Sendable {
  case checks = "regression.csv"
  case changes = "changes.csv"
  case agreement = "agreement.csv"
  case comment = "regression.md"
  case tests = "junit.xml"
  case verdict = "gate.json"

  package func url(in folder: URL) -> URL { folder.appending(path: rawValue) }

  /// Removes an earlier comparison, whose verdict would otherwise pass for a later one's.
  package static func removeAll(from folder: URL) throws {
    let files = allCases.map { $0.url(in: folder) }
    for file in files { try ResultFolder.remove(file) }
    // A verdict that is left was edited, or is older than ledgers. It may not be lost, but neither may it stand.
    guard (try? GateRecord.read(from: verdict.url(in: folder), as: .verdict)) != nil else { return }
    for file in files { try Backup.setAside(file) }
  }
}

extension RunFolder {
  var changesFile: URL { detailsFolder.appending(path: "baseline.json") }

  /// Whether the run's report tells of a comparison.
  package var holdsComparison: Bool { FileManager.default.fileExists(atPath: changesFile.path) }

  /// The verdict in gate.json, if there is one.
  package func verdict() throws -> GateVerdict? {
    try GateRecord.read(from: ComparisonFile.verdict.url(in: url), as: .verdict)?
      .verdict
  }

  /// The changes that an earlier report showed, unless a later gate came to another verdict.
  package func baselineChanges() throws -> BaselineChanges? {
    guard let changes = try BaselineChanges.read(from: changesFile, as: .changes) else { return nil }
    let latest = try verdict() ?? changes.verdict
    return latest == changes.verdict ? changes : nil
  }

  package func write(_ changes: BaselineChanges) throws {
    try AtomicFile.write(StoredJSON.line(changes), to: changesFile)
  }

  package func removeComparison() throws {
    try ComparisonFile.removeAll(from: url)
    try ResultFolder.remove(changesFile)
    try Backup.setAside(changesFile)
  }
}
