import Basics
import Insights
import Judging
import RunRecord
import Scoring
import TagPipeline

/// The samples that ended in an error, and the brands that were wrongly claimed.
struct FailuresSection {
  private static let mostRows = 30

  let report: RunReport

  var section: Section {
    guard !report.evaluation.failures.isEmpty else {
      let remedy: Prose =
        report.evaluation.run.hasLabels ? "Every labelled answer is right." : Outcome.both.missingLabels
      return Section("Failures", [.empty("No failures", remedy: remedy)])
    }
    return Section("Failures", errors + claims + confusions)
  }

  private var claims: [Block] {
    guard report.evaluation.all.contains(where: { $0.isBrandListed == false }) else { return [] }
    let rows = [true, false].map { isListed -> [Cell] in
      let claims = report.evaluation.all.filter { $0.isBrandListed == isListed }
      let wrong = claims.share { $0.fields.isRight(.brand).map(!) }
      let wrongAndSure = claims.count {
        $0.fields.claimsWrongly(.brand) && $0.band?.promptsRescan == false
      }
      return [
        Cell(isListed ? "In the catalog" : "Not in the catalog"), .count(claims.count),
        .percent(wrong.estimate),
        .count(wrongAndSure),
      ]
    }
    let columns = ["Brand claimed", "Claims", "Wrong", "Wrong above the low band"]
    return [
      .heading("Listed and unlisted brands"),
      .table(ReportTable(title: "Brand claims", columns: columns, rows: rows)),
    ]
  }

  private var errors: [Block] {
    let failed = report.evaluation.records { $0.hasError }
    guard !failed.isEmpty else { return [] }
    let rows = failed.prefix(Self.mostRows).map {
      [report.mention($0.id), Cell(PathMask.text($0.error ?? ""))]
    }
    var blocks: [Block] = [
      .heading("Samples that could not be processed"),
      .table(ReportTable(title: "Errors", columns: ["Sample", "Error"], rows: rows, visibleRows: 5)),
    ]
    blocks.appendOmission(showing: rows.count, of: failed.count)
    return blocks
  }

  private var confusions: [Block] {
    let wronglyClaimed = report.evaluation.records { $0.fields.claimsWrongly(.brand) }
    let confusions = BrandConfusion.ranked(in: wronglyClaimed)
    let rows = confusions.prefix(Self.mostRows).map { confusion in
      [
        Cell(confusion.label), Cell(confusion.answer), .count(confusion.ids.count),
        report.example(among: confusion.ids),
      ]
    }
    let table = ReportTable(
      title: "Brands confused", columns: ["Label", "Taken for", "Samples", "Example"], rows: rows,
      visibleRows: 5)
    var blocks: [Block] = [
      .heading("Brands confused"),
      rows.isEmpty ? .empty("None", remedy: "No labelled sample was given another brand.") : .table(table),
    ]
    blocks.appendOmission(showing: rows.count, of: confusions.count)
    return blocks
  }
}
