import Foundation
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// The CSV files of a run folder.
package enum RunTables {
  package static func write(_ evaluation: Evaluation, timings: [SampleTiming], to folder: URL) throws {
    try SampleTables.write(evaluation, to: folder)
    try FactorTable.write(evaluation, to: folder)
    try SampleTables.write(timings, to: folder)
    try writeMetrics(evaluation, to: folder)
    try writeReliability(evaluation, to: folder)
    try writeBands(evaluation, to: folder)
    try writeThresholds(evaluation, to: folder)
    try writeSlices(evaluation, to: folder)
    try writePricing(evaluation, to: folder)
    try writeDrift(evaluation, to: folder)
    try writeLights(evaluation, to: folder)
    try writeFailures(evaluation, to: folder)
  }

  private static func writeMetrics(_ evaluation: Evaluation, to folder: URL) throws {
    try Metric.reported.writeCSV(
      "metrics.csv", in: folder,
      columns: [
        .text("metric", \.name), .estimate("value") { evaluation[$0] },
        .count("n") { evaluation[$0].count },
      ])
  }

  private static func writeReliability(_ evaluation: Evaluation, to folder: URL) throws {
    let files: [(String, JudgedScore)] = [
      ("calibration.csv", .score), ("calibration-identification.csv", .identification),
      ("calibration-pricing.csv", .pricing),
    ]
    for (name, score) in files {
      try evaluation.reliability(of: score).writeCSV(
        name, in: folder,
        columns: [
          .count("score_from", \.scores.lowerBound), .count("score_to", \.scores.upperBound),
          .count("n", \.correct.count), .number("mean_probability", \.meanProbability),
          .estimate("accuracy", \.correct.estimate), .number("gap", \.gap),
        ])
    }
  }

  private static func writeBands(_ evaluation: Evaluation, to folder: URL) throws {
    try evaluation.bands.writeCSV(
      "bands.csv", in: folder,
      columns: [
        .text("band", \.band.rawValue), .count("n", \.cohort.count), .number("share", \.share.value),
        .estimate("accuracy", \.cohort.correct.estimate), .count("judged", \.cohort.correct.count),
        .count("demoted", \.demoted),
        .metrics([.brandAccuracy, .rangeCoverage, .priceMdape, .priceWithin25], of: \.cohort),
        .metrics(Metric.instrumentation, of: \.cohort),
      ])
  }

  private static func writeThresholds(_ evaluation: Evaluation, to folder: URL) throws {
    try evaluation.thresholds.writeCSV(
      "thresholds.csv", in: folder,
      columns: [
        .count("threshold", \.threshold), .count("n", \.coverage.hits), .number("coverage", \.coverage.value),
        .estimate("accuracy", \.correct.estimate), .count("judged", \.correct.count),
        .number("eligible_coverage", \.eligibleCoverage.value),
        .number("eligible_accuracy", \.eligibleCorrect.value),
      ])
  }

  private static func writeSlices(_ evaluation: Evaluation, to folder: URL) throws {
    let metrics: [Metric] = [
      .brandAccuracy, .readRate, .wrongClaimRate, .rescanPromptRate, .rangeCoverage, .priceMdape,
      .priceWithin25,
    ]
    try evaluation.slices.writeCSV(
      "slices.csv", in: folder,
      columns: [
        .text("slice", \.name.column), .text("value", \.name.value), .count("n", \.cohort.count),
        .count("groups", \.cohort.groupCount), .estimate("accuracy", \.cohort.correct.estimate),
        .metrics(metrics, of: \.cohort),
      ])
  }

  private static func writePricing(_ evaluation: Evaluation, to folder: URL) throws {
    typealias Row = (prices: String, slice: String, value: String, cohort: Cohort, target: Double?)
    var rows: [Row] = []
    for (prices, summary) in [("shown", evaluation.shownPricing), ("estimated", evaluation.pricing)] {
      rows.append((prices, "all", "all", summary.all, nil))
      rows += summary.byCompCount.map {
        (prices, "comps", $0.comps.description, $0.cohort, $0.targetCoverage)
      }
      rows += summary.byMatch.map { (prices, "match", $0.match.rawValue, $0.cohort, nil) }
      rows += summary.byBasis.map { (prices, "basis", $0.basis.rawValue, $0.cohort, nil) }
    }
    try rows.writeCSV(
      "pricing.csv", in: folder,
      columns: [
        .text("prices", \.prices), .text("slice", \.slice), .text("value", \.value),
        .count("n", \.cohort.pricedCount), .number("promised_coverage", \.target),
        .estimate(Metric.rangeCoverage.name) { $0.cohort[.rangeCoverage] },
        .metrics(
          [.priceMdape, .priceWithin25, .priceOverRate, .rangeWidth, .rangeScore], of: \.cohort),
      ])
  }

  private static func writeDrift(_ evaluation: Evaluation, to folder: URL) throws {
    try evaluation.periods.writeCSV(
      "drift.csv", in: folder,
      columns: [
        .text("from") { $0.first.description }, .text("to") { $0.last.description },
        .count("n") { $0.cohort.count },
        .metrics([.priceMdape, .priceBias, .rangeCoverage, .rangeScore], of: \.cohort),
      ])
  }

  private static func writeLights(_ evaluation: Evaluation, to folder: URL) throws {
    try evaluation.lights.writeCSV(
      "lights.csv", in: folder,
      columns: [
        .text("light") { $0.choice.name }, .count("n") { $0.cohort.count },
        .estimate("share", prefix: "share_") { $0.share.estimate },
        .estimate("purchase_loss_rate", prefix: "purchase_loss_") { $0.cohort[.purchaseLossRate] },
        .estimate("mean_profit", prefix: "mean_profit_") { $0.cohort[.meanProfit] },
        .estimate("missed_buy_rate", prefix: "missed_buy_") { $0.missedBuys.estimate },
        .estimate("good_buy_share", prefix: "good_buy_") { $0.goodBuys.estimate },
      ])
  }

  private static func writeFailures(_ evaluation: Evaluation, to folder: URL) throws {
    try evaluation.failures.writeCSV(
      "failures.csv", in: folder,
      columns: [
        .text("failure", \.cause.rawValue), .count("n", \.count), .number("share", \.share.value),
        .text("stage", \.cause.stage), .text("remedy", \.cause.remedy),
        .text("examples") { $0.examples.joined(separator: "|") },
      ])
  }
}

extension LightSummary.Choice {
  fileprivate var name: String {
    switch self {
    case .light(let light): light.rawValue
    case .noLight: "none"
    case .everything: "all"
    }
  }
}
