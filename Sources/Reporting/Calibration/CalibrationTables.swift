import Calibration
import Foundation
import ResultTables
import Scoring
import Statistics
import TagPipeline

/// The CSV files of a calibration. None shares a name with a run's, so both can live in one folder.
enum CalibrationTables {
  static func write(_ calibration: CalibrationResult, to folder: URL) throws {
    try writeProofs(calibration.thresholds, to: folder)
    try writeBands(calibration.thresholds, to: folder)
    try writeMappings(calibration.mappings, to: folder)
    try writeRanges(calibration.ranges, to: folder)
  }

  private static func writeProofs(_ advice: ThresholdAdvice, to folder: URL) throws {
    try advice.tests.writeCSV(
      "proofs.csv", in: folder,
      columns: [
        .text("band", \.band.rawValue), .number("target", \.test.target),
        .count("old_threshold") { advice.old[$0.band] }, .count("fitted_threshold", \.cut),
        .count("tested_threshold", \.tried), .count("recommended_threshold") { advice.recommended[$0.band] },
        .text("finding", \.finding.name), .count("n", \.right.count), .number("accuracy", \.right.value),
        .number("lower_bound", \.lowerBound), .count("more_test_garments", \.finding.garmentsNeeded),
        .count("more_garments_to_label", advice.garmentsToLabel),
        .flag("old_refuted") { advice.refuted.contains($0.band) },
      ])
  }

  private static func writeBands(_ advice: ThresholdAdvice, to folder: URL) throws {
    try advice.testedBands.writeCSV(
      "test-bands.csv", in: folder,
      columns: [
        .text("band", \.band.rawValue), .text("thresholds", \.name), .count("threshold", \.threshold),
        .count("n", \.cohort.count), .estimate("accuracy", \.cohort.correct.estimate),
        .metrics([.brandAccuracy, .rangeCoverage, .priceMdape], of: \.cohort),
      ])
  }

  private static func writeMappings(_ mappings: [ScoreMapping], to folder: URL) throws {
    let probabilities = [JudgedScore.score, .identification, .pricing].map { score -> Column<Int> in
      let fit = mappings.first { $0.score == score }?.fit
      let name = score == .score ? "probability" : "\(score)_probability"
      return .number(name) { fit?.probability(at: $0) }
    }
    try ScoreTally.scale.writeCSV(
      "mapping.csv", in: folder, columns: [.count("score", \.self)] + probabilities)
    try mappings.writeCSV(
      "mapping-quality.csv", in: folder,
      columns: [
        .text("mapping") { "\($0.score)" }, .count("calibration_n", \.fitCount), .count("n", \.test.count),
        .number("ece_before", \.calibrationError.before), .number("ece_after", \.calibrationError.after),
        .number("brier_before", \.brierScore.before), .number("brier_after", \.brierScore.after),
      ])
  }

  private static func writeRanges(_ ranges: [RangeWidening], to folder: URL) throws {
    try ranges.writeCSV(
      "range-factors.csv", in: folder,
      columns: [
        .text("comps", \.comps.description), .count("calibration_n", \.fitted.count),
        .number("old_factor", \.oldFactor),
        .estimate("factor", prefix: "factor_", \.fitted), .count("n", \.before.coverage.count),
        .number("coverage_before", \.before.coverage.value),
        .estimate("coverage_after", prefix: "coverage_", \.after.coverage.estimate),
        .number("width_before", \.before.width), .number("width_after", \.after.width),
        .number("score_before", \.before.score), .number("score_after", \.after.score),
      ])
  }
}

extension BandTest.Finding {
  var name: String {
    switch self {
    case .confirmed: "proved"
    case .needsMore: "not_enough_data"
    case .fallsShort(let surely): surely ? "falls_short" : "falls_short_so_far"
    }
  }

  fileprivate var garmentsNeeded: Int? {
    if case .needsMore(let more) = self { more } else { nil }
  }
}
