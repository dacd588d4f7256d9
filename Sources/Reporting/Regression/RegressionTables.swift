import Analysis
import Foundation
import RunRecord
import Statistics
import TagPipeline

/// regression.csv, changes.csv and agreement.csv.
enum RegressionTables {
  private struct MetricRow {
    var name: String
    var before: Double?
    var after: Double?
    var change = Estimate()
    var isHigherBetter = true
    var status: Check.Status?
    var check: Check?
    /// `nil` where nothing was tested.
    var test: Ruling?

    var trend: String? {
      guard let rise = change.value else { return nil }
      guard rise != 0 else { return "same" }
      return (rise > 0) == isHigherBetter ? "better" : "worse"
    }
  }

  private struct ChangeRow {
    var id: String
    var change: String
    var subject: String?
    var label: String?
    var before: String?
    var after: String?
    var failure: FailureCause?
  }

  static func write(_ comparison: Comparison, to folder: URL) throws {
    try metricRows(of: comparison).writeCSV(
      ComparisonFile.checks.rawValue, in: folder,
      columns: [
        .text("metric", \.name), .number("baseline", \.before), .number("current", \.after),
        .estimate("change", \.change), .count("n", \.change.count), .count("broke", \.check?.broke),
        .count("fixed", \.check?.fixed), .number("p", \.test?.pValue),
        .number("adjusted_p", \.test?.adjustedPValue),
        .number("detectable_drop", \.check?.smallestDetectableDrop),
        .text("trend", \.trend), .text("verdict", \.status?.rawValue),
      ])
    try changeRows(of: comparison).writeCSV(
      ComparisonFile.changes.rawValue, in: folder,
      columns: [
        .text("id", \.id), .text("change", \.change), .text("subject", \.subject), .text("label", \.label),
        .text("before", \.before), .text("after", \.after), .text("failure", \.failure?.rawValue),
      ])
    if let agreement = comparison.agreement { try write(agreement, to: folder) }
  }

  private static func metricRows(of comparison: Comparison) -> [MetricRow] {
    let checks = comparison.checks.map { check in
      MetricRow(
        name: check.name, before: check.before.value, after: check.after.value, change: check.difference,
        isHigherBetter: check.criterion.isHigherBetter, status: check.status,
        check: check.isMeasured ? check : nil, test: check.isMeasured ? check.ruling : nil)
    }
    let amounts = comparison.amountChecks.map { check in
      MetricRow(
        name: check.name, before: check.change.meanBefore, after: check.change.meanAfter,
        change: check.change.rise,
        isHigherBetter: false, status: check.ruling.status,
        test: check.isMeasured ? check.ruling : nil)
    }
    let bands = comparison.bandChecks.map { check in
      MetricRow(
        name: check.name, before: check.reported(check.before), after: check.reported(check.after),
        change: Estimate(count: check.after.count), status: check.ruling.status, test: check.ruling)
    }
    let limits = comparison.limits.map {
      MetricRow(name: $0.name, before: $0.limit, after: $0.value, status: $0.status)
    }
    let checked = Set((checks + amounts).map(\.name))
    let others = comparison.metrics.filter { !checked.contains($0.metric.name) }.map { change in
      MetricRow(
        name: change.metric.name, before: change.before, after: change.after,
        change: Estimate(value: change.difference, count: change.count),
        isHigherBetter: change.metric.isHigherBetter)
    }
    return checks + amounts + bands + limits + others
  }

  private static func changeRows(of comparison: Comparison) -> [ChangeRow] {
    func rows(_ name: String, _ criteria: (SampleChange) -> [Criterion]) -> [ChangeRow] {
      comparison.changes.flatMap { change in
        criteria(change).map { criterion in
          ChangeRow(
            id: change.after.id, change: name, subject: criterion.name,
            label: criterion.label(in: change.after),
            before: criterion.evidence(in: change.before), after: criterion.evidence(in: change.after),
            failure: change.after.failure)
        }
      }
    }
    let dataset = comparison.datasetChanges.map {
      ChangeRow(id: $0.id, change: $0.kind.rawValue, subject: $0.column, before: $0.before, after: $0.after)
    }
    return rows("broke", \.broke) + rows("fixed", \.fixed) + dataset
  }

  private static func write(_ agreement: Agreement, to folder: URL) throws {
    var rows: [(subject: String, among: String, share: Share)] = []
    for field in agreement.fields {
      rows += [
        (field.field.rawValue, "all", field.overall), (field.field.rawValue, "claimed", field.whenClaimed),
      ]
    }
    rows.append(("band", "all", agreement.sameBand))
    for band in agreement.bands {
      rows += [("band", band.band.rawValue, band.sameBand), ("brand", band.band.rawValue, band.sameBrand)]
    }
    try rows.writeCSV(
      ComparisonFile.agreement.rawValue, in: folder,
      columns: [
        .text("subject", \.subject), .text("among", \.among), .estimate("agreement", \.share.estimate),
        .count("n", \.share.count),
      ])
  }
}
