import Analysis
import Basics
import Foundation
import RunRecord
import TagPipeline

/// The files that `calibrate` leaves.
package enum CalibrationFiles {
  /// calibration.json: the outcome, for scripts.
  private struct Record: Encodable {
    var formatVersion = 1
    var changeRecommended: Bool
    var rangeFactorsChanged: Bool
    var fitForApp: Bool
    var findings: [Band: String]
  }

  package static func write(_ calibration: Calibration, to folder: URL) throws {
    let record = Record(
      changeRecommended: calibration.thresholds.isChangeRecommended,
      rangeFactorsChanged: calibration.ranges.contains { $0.factor != $0.oldFactor },
      fitForApp: calibration.gaps.isEmpty,
      findings: Dictionary(
        uniqueKeysWithValues: calibration.thresholds.proofs.map { ($0.band, $0.finding.name) }))
    try CalibrationTables.write(calibration, to: folder)
    try AtomicFile.write(calibration.config.json(), to: folder.appending(path: "config.json"))
    try AtomicFile.write(StoredJSON.document(record), to: folder.appending(path: "calibration.json"))
    try AtomicFile.write(CalibrationReport(calibration).text, to: report(in: folder))
  }

  /// The advice, in a few lines for a terminal.
  package static func summary(_ calibration: Calibration) -> String {
    let advice = CalibrationAdvice(calibration: calibration)
    let findings = advice.findings.map { "  \($0.subject): \($0.text)" }
    return (["\(advice.headline) \(advice.reason)"] + findings + [advice.notice].compactMap(\.self)).joined(
      separator: "\n")
  }

  /// The report for people, in `folder`.
  package static func report(in folder: URL) -> URL { folder.appending(path: "calibration.md") }
}
