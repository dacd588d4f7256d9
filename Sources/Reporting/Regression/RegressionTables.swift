import Foundation
import Gate
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// regression.csv, changes.csv and agreement.csv.
enum RegressionTables {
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
    let rows: [(check: Check, verdict: Check.Status?)] =
      comparison.checks.map { ($0, $0.status) } + comparison.unjudgedMetrics.map { ($0, nil) }
    try rows.writeCSV(ComparisonFile.checks.rawValue, in: folder, columns: checkColumns)
    try changeRows(of: comparison).writeCSV(
      ComparisonFile.changes.rawValue, in: folder,
      columns: [
        .text("id", \.id), .text("change", \.change), .text("subject", \.subject), .text("label", \.label),
        .text("before", \.before), .text("after", \.after), .text("failure", \.failure?.rawValue),
      ])
    if let agreement = comparison.agreement { try write(agreement, to: folder) }
  }

  private static var checkColumns: [Column<(check: Check, verdict: Check.Status?)>] {
    [
      .text("metric") { $0.check.name },
      .number("baseline") { $0.check.baseline ?? $0.check.limitInPlaceOfBaseline },
      .number("current") { $0.check.measured.value }, .estimate("change") { $0.check.change },
      .count("n") { $0.check.measured.count }, .count("broke") { $0.check.comparison?.broke },
      .count("fixed") { $0.check.comparison?.fixed }, .number("p") { $0.check.pValue?.alone },
      .number("adjusted_p") { $0.check.pValue?.adjusted },
      .number("detectable_drop") { $0.check.detectableDrop },
      .text("trend") { $0.check.trend }, .text("verdict") { $0.verdict?.rawValue },
      .number("limit") { $0.check.limit?.value }, .flag("improved") { $0.check.isImproved },
    ]
  }

  private static func changeRows(of comparison: Comparison) -> [ChangeRow] {
    func rows(_ name: String, _ metrics: (SampleChange) -> [Metric]) -> [ChangeRow] {
      comparison.changes.flatMap { change in
        metrics(change).map { metric in
          let before = metric.gate?.evidence(change.before)
          let after = metric.gate?.evidence(change.after)
          return ChangeRow(
            id: change.after.id, change: name, subject: metric.name, label: after?.label,
            before: before?.answer,
            after: after?.answer, failure: change.after.failure)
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

extension Check {
  /// A floor or a ceiling is held against its limit, and not against the baseline.
  fileprivate var limitInPlaceOfBaseline: Double? { qualifier == nil ? nil : limit?.value }

  fileprivate var trend: String? {
    guard change.value != nil else { return nil }
    return isBetter.map { $0 ? "better" : "worse" } ?? "same"
  }
}
