import ResultTables
import Scoring
import Statistics
import TagPipeline

/// The prices' error, bias and coverage by the day of the sale.
struct DriftSection {
  private static let ticks = 4

  let evaluation: Evaluation

  /// `nil` unless the sales are of several days.
  var section: Section? {
    guard evaluation.periods.count > 1 else { return nil }
    let charts = [
      chart(of: .priceMdape, caption: "Lower is better."),
      chart(
        of: .priceBias, caption: "Above zero, the prices were too high. A market that rises shows below zero."
      ),
      chart(of: .rangeCoverage, caption: "The first days have few earlier sales to be priced from."),
    ]
    let method: Prose =
      "Each sale is priced from earlier days only. Shading is the 95% interval; drift.csv has the figures."
    return Section("Prices over time", [.charts(charts), .footnote(method)])
  }

  private func chart(of metric: Metric, caption: String) -> Chart {
    let points = evaluation.periods.map { (x: Double($0.offset), estimate: $0.cohort[metric], period: $0) }
    let dots: [Chart.Mark] = points.compactMap { x, estimate, period in
      let hint =
        "\(period.first) to \(period.last): \(metric.text(estimate.value)) of \(NumberStyle.count(estimate.count, "sale"))"
      return estimate.value.map { .dot(Chart.Point(x: x, y: $0), .accent, radius: 3.5, hint: hint) }
    }
    return Chart(
      name: "drift-" + metric.name.replacing("_", with: "-"), title: metric.title, caption: caption, x: days,
      y: .percent(fitting: [0] + points.compactMap(\.estimate.value)),
      marks: Chart.Mark.curve(points.map { ($0.x, $0.estimate) }, tone: .accent) + dots, height: 230)
  }

  private var days: Axis {
    let periods = evaluation.periods
    let span = Double(periods.last?.offset ?? 1)
    let labelled = Set((0..<Self.ticks).map { (2 * $0 + 1) * periods.count / (2 * Self.ticks) }).sorted()
    return Axis(
      title: "Day of the sale", range: -0.02 * span...1.02 * span,
      ticks: labelled.map { (Double(periods[$0].offset), periods[$0].first.description) })
  }
}
