import Gate
import Judging
import ResultTables
import Scoring
import Statistics
import TagPipeline

/// The trade between a range's width and its coverage, before and after tuning.
enum WidthChart {
  /// What each end of the ranges is stretched by.
  private static let factors = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75]

  /// `nil` where no range has a sale.
  static func chart(of comparison: Comparison) -> Chart? {
    let sides: [(name: String, tone: Tone, points: [Chart.Point])] = [
      ("Start", .neutral, curve(of: comparison.before)), ("Winner", .accent, curve(of: comparison.after)),
    ]
    guard sides.allSatisfy({ $0.points.count == factors.count }), let own = factors.firstIndex(of: 1) else {
      return nil
    }
    let marks = sides.flatMap { name, tone, points -> [Chart.Mark] in
      let point = points[own]
      let hint =
        "\(name): \(NumberStyle.decimal(point.x, digits: 1)) wide, holds \(NumberStyle.percent(point.y))"
      return [
        .line(points, tone, isDashed: tone == .neutral), .dot(point, tone, hint: hint),
        .label(name, above: point),
      ]
    }
    let points = sides.flatMap(\.points)
    return Chart(
      name: "width-coverage", title: "What a wider range buys",
      caption:
        "On the validation split. Each dot is a config, and its line is the same ranges, narrowed or widened.",
      x: .fitting(points.map(\.x), title: "Median of high ÷ low", finestStep: 0.1) {
        NumberStyle.decimal($0, digits: 1)
      },
      y: .percent(fitting: points.map(\.y), title: "Sales inside the range"), marks: marks, height: 320)
  }

  private static func curve(of cohort: Cohort) -> [Chart.Point] {
    let sales = cohort.compactMap { $0.price }
    return factors.compactMap { factor in
      let stretched = sales.map { range, sale in
        let low = min(range.low / factor, range.middle)
        return (
          range: PriceRange(low: low, middle: range.middle, high: max(range.high * factor, range.middle)),
          sale: sale
        )
      }
      guard let width = stretched.map({ $0.range.width }).median,
        let coverage = stretched.share(where: { $0.range.contains($0.sale) }).value
      else { return nil }
      return Chart.Point(x: width, y: coverage)
    }
  }
}
