import Foundation
import ResultTables
import Statistics

/// A chart's scale in one direction, with its labelled ticks.
struct Axis: Sendable {
  var title = ""
  var range: ClosedRange<Double>
  var ticks: [(value: Double, label: String)]
  var isLogarithmic = false
  /// Whether the ticks of an upright axis are ruled across the chart.
  var hasGrid = true

  /// Where `value` lies along the axis, from 0 to 1; a value beyond an end is drawn at that end.
  func fraction(of value: Double) -> Double {
    func scale(_ value: Double) -> Double { isLogarithmic ? log(value) : value }
    let clamped = min(max(value, range.lowerBound), range.upperBound)
    let span = scale(range.upperBound) - scale(range.lowerBound)
    return span > 0 ? (scale(clamped) - scale(range.lowerBound)) / span : 0.5
  }
}

extension Axis {
  /// About how many steps a fitted axis has.
  private static let steps = 5.0
  private static let dollarStops: [Double] = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000]

  /// Shares from none to all.
  static func percent(_ title: String = "") -> Axis {
    let ticks = stride(from: 0, through: 100, by: 25).map { (Double($0) / 100, "\($0)%") }
    return Axis(title: title, range: 0...1, ticks: ticks)
  }

  /// Whole percentages that just cover `shares`.
  static func percent(fitting shares: [Double], title: String = "") -> Axis {
    fitting(shares, title: title, finestStep: 0.01) { "\(NumberStyle.decimal($0 * 100, digits: 0))%" }
  }

  /// Scores from 0 to 100.
  static func score(_ title: String) -> Axis {
    let ticks = stride(from: 0, through: 100, by: 20).map { (Double($0), "\($0)") }
    return Axis(title: title, range: 0...100, ticks: ticks)
  }

  /// One slot a name, centred on 0, 1, 2 and so on.
  static func categories(_ names: [String], title: String = "") -> Axis {
    slots(max(names.count, 1), title: title, ticks: names.enumerated().map { (Double($0), $1) })
  }

  /// So many slots, centred on 0, 1, 2 and so on.
  static func slots(_ count: Int, title: String = "", ticks: [(value: Double, label: String)]) -> Axis {
    Axis(title: title, range: -0.5...Double(count) - 0.5, ticks: ticks)
  }

  /// Round steps, none finer than `finestStep`, that just cover `values`.
  static func fitting(
    _ values: [Double], title: String = "", finestStep: Double, label: (Double) -> String
  ) -> Axis {
    let least = values.min() ?? 0
    let most = values.max() ?? 0
    let rough = max((most - least) / steps, finestStep)
    let power = pow(10, log10(rough).rounded(.down))
    let step = [1, 2, 5].map { $0 * power }.first { $0 >= rough * (1 - Rounding.allowance) } ?? 10 * power
    var first = Int((least / step + Rounding.allowance).rounded(.down))
    var last = Int((most / step - Rounding.allowance).rounded(.up))
    // Values that all lie on one tick still need a step.
    if first >= last {
      if first > 0 { first -= 1 }
      last = first + 1
    }
    let ticks = (first...last).map { Double($0) * step }
    return Axis(
      title: title, range: Double(first) * step...Double(last) * step, ticks: ticks.map { ($0, label($0)) })
  }

  /// Prices on a logarithmic scale, from $1 to $100,000 at most, that covers `prices`.
  static func dollars(_ prices: [Double], title: String) -> Axis {
    let stops = dollarStops
    let least = prices.min() ?? 1
    let most = prices.max() ?? 1
    let first = stops.dropLast().lastIndex { $0 <= least } ?? 0
    let last = max(stops.firstIndex { $0 >= most } ?? stops.count - 1, first + 1)
    let ticks = stops[first...last].map { ($0, $0 < 1000 ? "$\(Int($0))" : "$\(Int($0 / 1000))k") }
    return Axis(title: title, range: stops[first]...stops[last], ticks: ticks, isLogarithmic: true)
  }
}
