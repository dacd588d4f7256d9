import Gate
import Judging
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

extension RegressionComment {
  /// One row for each sample: by the gravest check that it changed, and those behind a failed check first.
  mutating func addSamples(_ metrics: (SampleChange) -> [Metric], title: String) {
    let whole = comparison.checks.filter { $0.slice == nil }
    let byGravity = [Check.Status.failed, .warned, .passed].flatMap { status in
      whole.filter { $0.status == status }.map(\.metric)
    }
    let order = (comparison.commonCause.map { [Metric.accuracy(of: $0.field)] } ?? []) + byGravity
    let ranked = comparison.changes.compactMap { change in
      order.firstIndex(where: metrics(change).contains).map { (rank: $0, change: change) }
    }
    guard !ranked.isEmpty else { return }
    page.heading("\(title) (\(NumberStyle.count(ranked.count, "sample")))", level: 3)
    let failed = comparison.checks { $0.status == .failed }
    let isBehindFailure = Dictionary(grouping: ranked.sorted { $0.rank < $1.rank }) { _, change in
      failed.contains { check in
        let isInSlice = check.slice.map { change.after.slices[$0.column] == $0.value } ?? true
        return isInSlice && metrics(change).contains(check.metric)
      }
    }
    let gravest = [true, false].flatMap { isBehindFailure[$0] ?? [] }.prefix(Self.rowLimit)
    page.table(
      ["Sample", "What", "Label", "Baseline", "Now", "Failure"], textColumns: 6,
      rows: gravest.map { Self.row(of: $0.change, by: order[$0.rank]) })
    if ranked.count > Self.rowLimit {
      page.paragraph("changes.csv lists \(ranked.count - Self.rowLimit) more.")
    }
  }

  private static func row(of change: SampleChange, by metric: Metric) -> [Markdown.Inline] {
    let before = metric.gate?.evidence(change.before)
    let after = metric.gate?.evidence(change.after)
    let isWrongBrand = [.brandAccuracy, .bandScore].contains(metric) && change.after.isRight(.brand) == false
    // A failure that the baseline had too, such as a missed size, does not explain a worse price.
    let isCause = isWrongBrand || change.after.failure != change.before.failure
    let failure = isCause ? change.after.failure?.title : nil
    return cells(change.after.id, metric.title, after?.label, before?.answer, after?.answer, failure ?? "")
  }

  mutating func addDatasetChanges() {
    guard !comparison.datasetChanges.isEmpty else { return }
    page.heading("Changes to the dataset", level: 3)
    page.bullets(
      DatasetChange.Kind.allCases.compactMap { kind in
        let ids = comparison.ids(kind)
        return ids.isEmpty
          ? nil : "\(NumberStyle.count(ids.count, "sample")) \(kind.consequence): \(ids.abridged)."
      })
    let relabelled = comparison.datasetChanges.filter { $0.kind == .relabelled }
    page.table(
      ["Sample", "Column", "Old label", "New label"], textColumns: 4,
      rows: relabelled.prefix(Self.rowLimit).map { Self.cells($0.id, $0.column, $0.before, $0.after) })
    page.paragraph("changes.csv lists them all.")
  }

  mutating func add(_ agreement: Agreement) {
    func cell(_ share: Share) -> Markdown.Inline { "\(NumberStyle.percent(share.estimate))" }
    page.heading("Agreement of the harness and the phone", level: 3)
    let leftOut = NumberStyle.count(agreement.leftOut, "sample")
    page.paragraph(
      """
      How often both give the same answer, right or wrong, with 95% intervals.\
      \(agreement.leftOut > 0 ? " Left out for an error or a missing row: \(leftOut)." : "")
      """)
    let fields = agreement.fields.filter { $0.overall.count > 0 }
    let band: [[Markdown.Inline]] =
      agreement.sameBand.count > 0 ? [["band", cell(agreement.sameBand), ""]] : []
    page.table(
      ["Field", "Agree", "Agree where either answers"],
      rows: fields.map { ["\($0.field.rawValue)", cell($0.overall), cell($0.whenClaimed)] } + band)
    guard agreement.sameBand.count > 0 else { return }
    page.table(
      ["Phone's band"] + Band.allCases.map { "Harness: \($0.rawValue)" } + ["Same band", "Same brand"],
      rows: agreement.bands.map { row in
        let counts = row.harnessCounts.map { count -> Markdown.Inline in "\(count)" }
        return [Markdown.Inline(row.band.rawValue)] + counts + [cell(row.sameBand), cell(row.sameBrand)]
      })
  }
}

extension DatasetChange.Kind {
  fileprivate var consequence: String {
    switch self {
    case .removed: "removed, and not compared"
    case .added: "added, and not compared"
    case .relabelled: "relabelled; the new label judges both runs, unless the answer changed too"
    case .realiased: "relabelled through a changed alias, and judged by the baseline's aliases in both runs"
    case .photoChanged: "with a different photo, and still compared"
    }
  }
}
