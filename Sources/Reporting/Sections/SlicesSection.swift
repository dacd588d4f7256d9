import Basics
import Judging
import ResultTables
import Scoring
import Statistics
import TagPipeline

/// Where the pipeline is weak: by field of the tag, and by every slice column.
struct SlicesSection {
  private static let mostRows = 40
  private static let fewestSamples = 5

  let evaluation: Evaluation

  var section: Section {
    var tables = worst(by: .brandAccuracy, title: "Worst for the brand")
    tables += worstForFields
    tables += worst(by: .priceWithin25, title: "Worst for the price")
    guard !tables.isEmpty else {
      let remedy: Prose =
        "To look further, label more samples and add a column with a few values, such as `lighting` or `store`."
      return Section("Slices", fields + [.empty("No slice is worse than the whole", remedy: remedy)])
    }
    let method: Prose = """
      Slices of \(Self.fewestSamples) samples or more are ranked by the top of their interval. Among many slices, \
      some look bad by chance; ▼ marks an interval wholly below the overall figure. slices.csv holds them all.
      """
    return Section("Slices", fields + tables + [.footnote(method)])
  }

  private var fields: [Block] {
    let rows = TagField.allCases.compactMap { field -> [Cell]? in
      let accuracy = evaluation[.accuracy(of: field)]
      guard accuracy.count > 0 else { return nil }
      let misses = evaluation.all.filter { $0.fields.isRight(field) == false }
      let wrong = misses.count { $0.fields.isClaimed(field) }
      let shown = evaluation.all.share { $0.fields.isRightWhereShown(field) }
      return [
        Cell(field.title), .count(accuracy.count), .count(misses.count - wrong), .count(wrong),
        .percent(accuracy), .meter(shown.estimate),
      ]
    }
    let columns = ["Field", "Labelled", "Missed", "Wrong claims", "Right", "Right where the tag shows it"]
    return rows.isEmpty
      ? [] : [.heading("By field"), .table(ReportTable(title: "Fields", columns: columns, rows: rows))]
  }

  /// With only brand labels, this would repeat the brand's table.
  private var worstForFields: [Block] {
    let hasOtherFields = TagField.allCases.contains {
      $0 != .brand && evaluation[.accuracy(of: $0)].count > 0
    }
    return hasOtherFields ? worst(by: .readRate, title: "Worst for reading the tag") : []
  }

  private func worst(by metric: Metric, title: String) -> [Block] {
    guard let overall = evaluation[metric].value else { return [] }
    let worse = evaluation.slices.compactMap { slice -> (slice: Slice, gap: Double, atBest: Double)? in
      guard slice.cohort.count >= Self.fewestSamples else { return nil }
      let estimate = slice.cohort[metric]
      guard let value = estimate.value, let interval = estimate.interval, value < overall else { return nil }
      return (slice, value - overall, interval.upperBound)
    }
    guard !worse.isEmpty else { return [] }

    let worst = worse.sorted { $0.atBest < $1.atBest }.prefix(Self.mostRows)
    let rows = worst.map { slice, gap, atBest -> [Cell] in
      let name = "\(slice.name.column): \(PathMask.text(slice.name.value))"
      let points = "\(NumberStyle.points(gap)) pts"
      let against =
        atBest < overall ? Cell("▼ \(points)", style: .number, tone: .loss) : Cell(points, style: .number)
      return [Cell(name, style: .slice), .count(slice.cohort.count), .meter(slice.cohort[metric]), against]
    }
    let columns = ["Slice", "Samples", metric.title, "Against \(NumberStyle.percent(overall)) overall"]
    return [.heading(title), .table(ReportTable(title: title, columns: columns, rows: rows, visibleRows: 5))]
  }
}
