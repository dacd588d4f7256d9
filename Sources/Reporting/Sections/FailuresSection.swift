import Analysis
import RunRecord

/// What went wrong, how often, and which brands were taken for which.
struct FailuresSection {
  private static let mostRows = 30

  let report: RunReport

  var section: Section {
    let failures = report.evaluation.failures
    guard !failures.isEmpty else {
      let remedy: Prose =
        report.evaluation.run.hasLabels ? "Every labelled answer is right." : Outcome.both.missingLabels
      return Section("Failures", [.empty("No failures", remedy: remedy)])
    }
    let rows = failures.map { failure -> [Cell] in
      var share = Cell.meter(failure.share.estimate, tone: .loss)
      share.note = nil
      return [
        Cell(failure.cause.title), Cell(failure.cause.stage), .count(failure.count), share,
        report.example(among: report.records.compactMap { $0.failure == failure.cause ? $0.id : nil }),
      ]
    }
    let columns = ["Cause", "Stage", "Samples", "Of the failures", "Example"]
    return Section(
      "Failures",
      [
        .paragraph(
          """
          \(failures[0].share.count) of \(report.records.count, "sample") had something wrong. \
          Each counts once, under the earliest stage that failed it.
          """),
        .table(Grid(title: "Failure causes", columns: columns, rows: rows, visibleRows: rows.count)),
      ] + errors + confusions)
  }

  private var errors: [Block] {
    let failed = report.records.filter { $0.error != nil }
    guard !failed.isEmpty else { return [] }
    let rows = failed.prefix(Self.mostRows).map {
      [report.mention($0.id), Cell(PathMask.text($0.error ?? ""))]
    }
    return [
      .heading("Samples that could not be processed"),
      .table(Grid(title: "Errors", columns: ["Sample", "Error"], rows: rows, visibleRows: 5)),
    ] + .footnote(showing: rows.count, of: failed.count)
  }

  private var confusions: [Block] {
    let confusions = BrandConfusion.ranked(in: report.records)
    let rows = confusions.prefix(Self.mostRows).map { confusion in
      [
        Cell(confusion.label), Cell(confusion.answer), .count(confusion.ids.count),
        report.example(among: confusion.ids),
      ]
    }
    let grid = Grid(
      title: "Brands confused", columns: ["Label", "Taken for", "Samples", "Example"], rows: rows,
      visibleRows: 5)
    return [
      .heading("Brands confused"),
      rows.isEmpty ? .empty("None", remedy: "No labelled sample was given another brand.") : .table(grid),
    ] + .footnote(showing: rows.count, of: confusions.count)
  }
}

extension [Block] {
  /// A footnote that a list was cut short, if it was.
  static func footnote(showing shown: Int, of total: Int) -> [Block] {
    Prose.omission(showing: shown, of: total).map { [.footnote($0)] } ?? []
  }
}
