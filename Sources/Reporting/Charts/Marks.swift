import ResultTables
import Statistics

extension Chart.Mark {
  /// The part of its slot that a column fills.
  private static let columnWidth = 0.72

  /// A column that stands on zero in a slot of `Axis.categories`, under its figure.
  static func column(_ slot: Int, height: Double, tone: Tone, figure: String, hint: String) -> [Self] {
    let x = Double(slot)
    return [
      .box(x: .around(x, width: columnWidth), y: 0...height, tone, hint: hint),
      .label(figure, above: Chart.Point(x: x, y: height)),
    ]
  }

  /// A share as a dot on its interval, under a label; nothing for an undefined one.
  static func measurement(_ estimate: Estimate, x: Double, tone: Tone, label: String) -> [Self] {
    guard let value = estimate.value else { return [] }
    let hint = "\(NumberStyle.percent(estimate)) of \(NumberStyle.count(estimate.count))"
    return [
      .dot(Chart.Point(x: x, y: value), tone, interval: estimate.interval, hint: hint),
      .label(label, above: Chart.Point(x: x, y: estimate.interval?.upperBound ?? value)),
    ]
  }

  /// A line through estimates, on the band of their intervals.
  static func curve(_ points: [(x: Double, estimate: Estimate)], tone: Tone) -> [Self] {
    func trace(_ height: (Estimate) -> Double?) -> [Chart.Point] {
      points.compactMap { x, estimate in height(estimate).map { Chart.Point(x: x, y: $0) } }
    }
    return [
      .area(trace(\.interval?.lowerBound) + trace(\.interval?.upperBound).reversed(), tone),
      .line(trace(\.value), tone),
    ]
  }
}

extension ClosedRange<Double> {
  static func around(_ middle: Double, width: Double) -> Self { (middle - width / 2)...(middle + width / 2) }
}
