import Analysis
import Basics
import Foundation
import RunRecord

/// The files that a comparison with a baseline leaves.
package enum RegressionFiles {
  enum Name: String, CaseIterable {
    case checks = "regression.csv"
    case changes = "changes.csv"
    case agreement = "agreement.csv"
    case comment = "regression.md"
    case tests = "junit.xml"
    case verdict = "gate.json"
  }

  package static func write(_ comparison: Comparison, to folder: URL) throws {
    remove(from: folder)
    try RegressionTables.write(comparison, to: folder)
    try AtomicFile.write(
      RegressionComment(comparison).text, to: folder.appending(path: Name.comment.rawValue))
    try AtomicFile.write(JUnitReport(comparison).text, to: folder.appending(path: Name.tests.rawValue))
    let record = GateRecord(verdict: comparison.verdict)
    try AtomicFile.write(StoredJSON.document(record), to: folder.appending(path: Name.verdict.rawValue))
  }

  /// Removes an earlier comparison, whose verdict would otherwise pass for that of a new run.
  package static func remove(from folder: URL) {
    for name in Name.allCases { unlink(folder.appending(path: name.rawValue).path) }
  }

  /// The verdict and its reasons, in a few lines for a terminal.
  package static func summary(_ comparison: Comparison) -> String {
    let findings = Findings(comparison)
    return ([findings.headline] + findings.reasons.map { "  \($0)" }).joined(separator: "\n")
  }

  /// The report for people, in `folder`.
  package static func comment(in folder: URL) -> URL { folder.appending(path: Name.comment.rawValue) }
}

/// gate.json: the verdict, for scripts.
package struct GateRecord: Codable, Sendable {
  package var formatVersion = 1
  package var verdict: Comparison.Verdict
}
