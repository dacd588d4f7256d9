import Analysis
import Judging
import RunRecord
import Statistics
import TagPipeline

extension RegressionComment {
  /// One row for each sample: by the gravest check that it changed, and the gravest samples first.
  mutating func addSamples(_ criteria: (SampleChange) -> [Criterion], title: String) {
    let overall = comparison.checks.filter { $0.slice == nil }
    let byGravity = [Check.Status.failed, .warned, .passed].flatMap { status in
      overall.filter { $0.status == status }.map(\.criterion)
    }
    let order = (comparison.commonCause.map { [.right($0.field)] } ?? []) + byGravity
    let ranked = comparison.changes.compactMap { change in
      order.firstIndex(where: criteria(change).contains).map { (rank: $0, change: change) }
    }
    guard !ranked.isEmpty else { return }
    page.heading("\(title) (\(NumberStyle.count(ranked.count, "sample")))", level: 3)
    let gravest = ranked.sorted { $0.rank < $1.rank }.prefix(Self.rowLimit)
    page.table(
      ["Sample", "What", "Label", "Baseline", "Now", "Also", "Failure"], textColumns: 7,
      rows: gravest.map { Self.row(of: $0.change, by: order[$0.rank], among: criteria($0.change)) })
    if ranked.count > Self.rowLimit {
      page.paragraph("changes.csv lists \(ranked.count - Self.rowLimit) more.")
    }
  }

  private static func row(of change: SampleChange, by criterion: Criterion, among criteria: [Criterion])
    -> [Markdown.Inline]
  {
    let record = change.after
    let others = criteria.filter { $0 != criterion }.map(\.subject).joined(separator: ", ")
    let isWrongBrand = criterion == .right(.brand) && record.isRight(.brand) == false
    let failure = isWrongBrand ? record.failure?.title : nil
    return cells(
      record.id, criterion.subject, criterion.label(in: record), criterion.evidence(in: change.before),
      criterion.evidence(in: record), others, failure ?? "")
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
    case .relabelled: "relabelled, and judged by the new label in both runs"
    case .realiased: "relabelled through a changed alias, and judged by the baseline's aliases in both runs"
    case .photoChanged: "with a different photo, and still compared"
    }
  }
}
