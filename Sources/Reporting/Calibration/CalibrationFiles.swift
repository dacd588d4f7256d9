import Basics
import Calibration
import Foundation
import Gate
import RunRecord
import TagPipeline

/// The files that `calibrate` leaves.
package enum CalibrationFiles {
  /// Writes them all, `catalog` as catalog.json.
  package static func write(_ calibration: CalibrationResult, catalog: Data?, to folder: URL) throws {
    var record = CalibrationRecord()
    record.changeRecommended = calibration.thresholds.isChangeRecommended
    record.rangeFactorsChanged = calibration.ranges.contains { $0.factor != $0.oldFactor }
    record.refuted = calibration.thresholds.refuted
    record.likeTheApp = calibration.gaps.isEmpty
    record.fitForApp = calibration.gaps.isEmpty && calibration.thresholds.refuted.isEmpty
    for test in calibration.thresholds.tests { record.findings[test.band] = test.finding.name }
    try CalibrationTables.write(calibration, to: folder)
    try AtomicFile.write(CalibrationReport(calibration).text, to: report(in: folder))
    try AtomicFile.write(calibration.config.json(), to: folder.appending(path: "config.json"))
    if let catalog { try AtomicFile.write(catalog, to: folder.appending(path: "catalog.json")) }
    try AtomicFile.write(StoredJSON.document(record), to: folder.appending(path: "calibration.json"))
  }

  /// The advice, in a few lines for a terminal.
  package static func summary(_ calibration: CalibrationResult) -> String {
    let advice = CalibrationAdvice(calibration: calibration)
    let parts = ["\(advice.headline) \(advice.reason)", advice.table.text, advice.ranges, advice.notice]
    return parts.compactMap(\.self).joined(separator: "\n\n")
  }

  /// The report for people, in `folder`.
  package static func report(in folder: URL) -> URL { folder.appending(path: "calibration.md") }
}
