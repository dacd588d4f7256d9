import Basics
import Foundation
import Gate
import RunRecord
import Scoring

/// The files that a comparison with a baseline leaves.
package enum RegressionFiles {
  /// Replaces any earlier comparison in `folder`. The verdict comes last, so that it never stands without its reasons.
  package static func write(_ comparison: Comparison, to folder: URL) throws {
    try ComparisonFile.removeAll(from: folder)
    try RegressionTables.write(comparison, to: folder)
    try AtomicFile.write(RegressionComment(comparison).text, to: ComparisonFile.comment.url(in: folder))
    try AtomicFile.write(JUnitReport(comparison).text, to: ComparisonFile.tests.url(in: folder))
    let record = GateRecord(
      verdict: comparison.verdict, failed: comparison.checks { $0.status == .failed }.map(\.name),
      improved: comparison.obstacle == nil ? comparison.checks(where: \.isImproved).map(\.name) : [])
    try AtomicFile.write(StoredJSON.document(record), to: ComparisonFile.verdict.url(in: folder))
  }

  /// The verdict and its reasons, in a few lines for a terminal.
  package static func summary(_ comparison: Comparison) -> String {
    let findings = Findings(comparison)
    return ([findings.headline] + findings.reasons.map { "  \($0)" }).joined(separator: "\n")
  }
}
