import Analysis
import Basics
import Foundation
import RunRecord
import TagPipeline

/// The files that `calibrate` leaves.
package enum CalibrationFiles {
  /// Writes them all, `catalog` as catalog.json.
  package static func write(_ calibration: Calibration, catalog: Data?, to folder: URL) throws {
    var record = CalibrationRecord()
    record.changeRecommended = calibration.thresholds.isChangeRecommended
    record.rangeFactorsChanged = calibration.ranges.contains { $0.factor != $0.oldFactor }
    record.fitForApp = calibration.gaps.isEmpty
    for proof in calibration.thresholds.proofs { record.findings[proof.band] = proof.finding.name }
    try CalibrationTables.write(calibration, to: folder)
    try AtomicFile.write(CalibrationReport(calibration).text, to: report(in: folder))
    try AtomicFile.write(calibration.config.json(), to: folder.appending(path: "config.json"))
    if let catalog { try AtomicFile.write(catalog, to: folder.appending(path: "catalog.json")) }
    try AtomicFile.write(StoredJSON.document(record), to: folder.appending(path: "calibration.json"))
  }

  /// The advice, in a few lines for a terminal.
  package static func summary(_ calibration: Calibration) -> String {
    let advice = CalibrationAdvice(calibration: calibration)
    var lines = ["\(advice.headline) \(advice.reason)"]
    lines += advice.findings.map { "  \($0.subject): \($0.text)" }
    if let notice = advice.notice { lines.append(notice) }
    return lines.joined(separator: "\n")
  }

  /// The report for people, in `folder`.
  package static func report(in folder: URL) -> URL { folder.appending(path: "calibration.md") }
}
