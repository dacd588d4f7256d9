import Basics
import Calibration
import CommandKit
import Foundation
import Judging
import Reporting
import RunRecord
import Runner

struct CalibrateCommand: Command {
  private static let shares = CalibrationSettings.probabilities

  static let about = About(
    "calibrate", "Fit and test band thresholds, score mappings and price-range widths.",
    discussion: """
      Thresholds are fitted on the split named calibration, tuning or train, and tested on validation or test; \
      without such splits, on a stable half of the garments each. The holdout is never used. A band that is neither \
      confirmed nor refuted keeps its threshold, and one that is refuted is raised or closed.
      """,
    examples: [
      "tagbench calibrate runs/tonight --out calibration",
      "tagbench calibrate runs/tonight --out calibration --high 0.9 --confidence 0.95",
    ])

  @Operand("RUN", "A finished run with labels") var folder: URL
  @Option("out", "DIR", "Where to write config.json, catalog.json, the tables and calibration.md")
  var out: URL
  @Option("high", "P", "The accuracy wanted inside the high band (default: 0.95)", within: shares)
  var high: Double?
  @Option("medium", "P", "Likewise for the medium band (default: 0.8)", within: shares)
  var medium: Double?
  @Option("low", "P", "Likewise for the low band (default: 0.5)", within: shares)
  var low: Double?
  @Option("confidence", "C", "How sure a significance test must be (default: 0.9)", within: shares)
  var confidence: Double?

  func run() throws {
    let run = try phase("Reading the run") { try RunFolder(folder).loadWhole() }
    try RunFolder(folder).requireLabels(in: run, to: "calibrate")
    guard !run.records.allSatisfy({ SplitRoles.isHoldout($0.split) }) else {
      throw InputError(RunFault.runOfHoldout, file: folder.relativePath)
    }
    let settings = try settings(from: run.manifest.config.calibration)
    let calibration = phase("Calibrating") { CalibrationResult(run, settings: settings) }

    try ResultFolder.replace(out, kind: "calibration") {
      try CalibrationFiles.write(calibration, catalog: run.catalog, to: out)
    }
    if run.catalog == nil {
      Console.warn("this run kept no catalog, so no catalog.json is written. Make the run again for one.")
    }
    Console.result(CalibrationFiles.summary(calibration))
    Console.result("Report: \(CalibrationFiles.report(in: out).relativePath)")
  }

  /// The run's settings with the flags applied.
  private func settings(from stored: CalibrationSettings) throws -> CalibrationSettings {
    var settings = stored
    if let high { settings.targets.high = high }
    if let medium { settings.targets.medium = medium }
    if let low { settings.targets.low = low }
    if let confidence { settings.confidence = confidence }
    if let broken = settings.requirements.first(where: { !$0.holds }) {
      throw UsageError("With these flags and the run's config, \(broken).")
    }
    return settings
  }
}
