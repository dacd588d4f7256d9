import Judging
import ResultTables
import Scoring
import Statistics
import TagPipeline

/// Whether the estimates rest on enough comps of the right items, which can be told without any sale.
struct CompsSection {
  let evaluation: Evaluation

  /// `nil` where no answer says how its comps were found.
  var section: Section? {
    guard evaluation[.compFallbackRate].count > 0 else { return nil }
    let rows = CompMatch.allCases.compactMap { match -> [Cell]? in
      let cohort = evaluation.all.filter { $0.match == match }
      guard !cohort.isEmpty else { return nil }
      return [
        Cell(match.title), .count(cohort.count),
        .percent(evaluation.all.share { $0.match.map { $0 == match } }.estimate),
        Cell(NumberStyle.decimal(cohort.value(of: .compDepth), digits: 0), style: .number),
        .percent(cohort.value(of: .compMatchRate)),
      ]
    }
    let columns = ["Comps found by", "Samples", "Share", Metric.compDepth.title, Metric.compMatchRate.title]
    let summary = Prose(sentences: [
      evaluation[.compMatchRate].value.map {
        "On average, \(percent: $0) of a sample's kept comps have its labelled brand and garment family."
      },
      "\(percent: evaluation[.compFallbackRate].value) of the estimates had to do without the brand or the garment.",
    ])
    return Section(
      "Comps", [.paragraph(summary), .table(ReportTable(title: "Comps", columns: columns, rows: rows))])
  }
}

extension CompMatch {
  fileprivate var title: String {
    switch self {
    case .style: "Brand and style"
    case .garment: "Brand and garment"
    case .brand: "Brand alone"
    case .category: "Garment alone"
    }
  }
}
