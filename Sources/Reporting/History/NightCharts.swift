import Basics
import ResultTables
import Scoring
import Statistics
import TagPipeline
import Trends

/// The figures over the finished nights, one step a night, with a mark wherever the setup changed.
struct NightCharts {
  /// The least part of the axis between two lettered marks.
  private static let letterSpacing = 0.04
  /// With more nights than this, only the latest gets a dot.
  private static let mostDots = 30
  private static let axisSteps = 4

  let history: History

  var section: Section {
    guard nights.count > 1 else {
      return Section(
        "Over the nights", [.empty("Nothing to draw yet", remedy: "A line needs two finished runs.")])
    }
    let key: Prose = """
      Dashed uprights mark a change of the dataset (D), the engine (E), or the config or catalog (C). \
      Shading is the 95% interval. Each chart has its own scale.
      """
    return Section(
      "Over the nights",
      [.footnote(key), .charts(HistoryReport.metrics.compactMap(chart) + [bands, thresholds])])
  }

  private var nights: [PastRun] { history.finished.map(\.night) }

  private var axis: Axis {
    let nights = nights
    let last = nights.count - 1
    let isOneDay = nights.first?.day == nights.last?.day
    let indices = Set((0...Self.axisSteps).map { $0 * last / Self.axisSteps }).sorted()
    let ticks = indices.map { index in
      let night = nights[index]
      return (Double(index), isOneDay ? "run \(index + 1)" : night.day?.monthAndDay ?? "")
    }
    return .slots(nights.count, ticks: ticks)
  }

  private var setupMarks: [Chart.Mark] {
    var lastLettered = -Double.infinity
    return history.finished.enumerated().filter { !$1.changes.isEmpty }.map { index, entry in
      let x = Double(index) - 0.5
      let hasRoom = x - lastLettered >= Self.letterSpacing * Double(history.finished.count)
      if hasRoom { lastLettered = x }
      let kinds = entry.changes.map(\.kind.rawValue)
      return .verticalRule(
        x: x, label: hasRoom ? kinds.map { $0.prefix(1).uppercased() }.joined() : "",
        hint: "\(entry.night.name): \(kinds.listed()) changed")
    }
  }

  private func chart(of metric: Metric) -> Chart? {
    let points = nights.enumerated().compactMap { index, night in
      night.metrics[metric].map { (x: Double(index), estimate: $0, name: night.name) }
    }
    guard !points.isEmpty else { return nil }
    let trend = history.trend(of: metric)
    let tone = trend?.tone ?? .accent
    let dotted = points.count > Self.mostDots ? points.suffix(1) : points[...]
    let dots: [Chart.Mark] = dotted.map { x, estimate, name in
      let point = Chart.Point(x: x, y: estimate.value ?? 0)
      return .dot(point, tone, radius: 3.5, hint: "\(name): \(metric.text(estimate.value))")
    }
    let curve = Chart.Mark.curve(points.map { ($0.x, $0.estimate) }, tone: tone)

    var caption = "Latest: \(metric.text(points.last?.estimate.value))."
    if let trend { caption += " \(trend.sentence)" }
    caption += " \(metric.isHigherBetter ? "Higher" : "Lower") is better."
    return Chart(
      name: metric.name.replacing("_", with: "-"), title: metric.title, caption: caption, x: axis,
      y: Self.axis(of: metric, covering: points.map(\.estimate)), marks: setupMarks + curve + dots,
      height: 210)
  }

  private static func axis(of metric: Metric, covering estimates: [Estimate]) -> Axis {
    let figures = estimates.flatMap { [$0.value, $0.interval?.lowerBound, $0.interval?.upperBound] }
    let heights = figures.compactMap(\.self)
    guard metric.unit != .share else { return .percent(fitting: heights) }
    return .fitting(heights, finestStep: 0.01) { NumberStyle.decimal($0, digits: 2) }
  }

  private var bands: Chart {
    let boxes = nights.enumerated().flatMap { index, night -> [Chart.Mark] in
      var floor = 0.0
      return Band.allCases.compactMap { band in
        guard let share = night.bandShares[band] else { return nil }
        defer { floor += share }
        return .box(
          x: .around(Double(index), width: 1), y: floor...(floor + share), Tone(band),
          hint: "\(night.name): \(NumberStyle.percent(share)) \(band.rawValue)")
      }
    }
    return Chart(
      name: "bands", title: "Bands",
      caption: "Each night's scans, from high at the bottom to insufficient at the top.",
      x: axis, y: .percent(), marks: boxes + setupMarks,
      legend: Band.allCases.map { Chart.Key(label: $0.title, tone: Tone($0)) }, height: 250)
  }

  private var thresholds: Chart {
    let marks = Band.withThreshold.flatMap { band -> [Chart.Mark] in
      func trace(_ thresholds: (PastRun) -> BandThresholds?) -> [Chart.Point] {
        nights.enumerated().compactMap { index, night in
          thresholds(night).map { Chart.Point(x: Double(index), y: Double($0[band])) }
        }
      }
      return [
        .line(trace(\.manifest.config.pipeline.bands), Tone(band)),
        .line(trace(\.recommended), Tone(band), isDashed: true),
      ]
    }
    let recommended =
      nights.contains { $0.recommended != nil }
      ? "Dashes are what calibrate recommended."
      : "Calibrate into RUN/calibration to see its advice here too."
    return Chart(
      name: "thresholds", title: "Thresholds",
      caption: "The lowest score of each band, as used. \(recommended)",
      x: axis, y: .score(""), marks: setupMarks + marks,
      legend: Band.withThreshold.map { Chart.Key(label: $0.title, tone: Tone($0), shape: .line) },
      height: 250)
  }
}

extension Trend {
  fileprivate var tone: Tone {
    switch direction {
    case .worse: .loss
    case .steady: .accent
    case .better: .gain
    }
  }

  fileprivate var sentence: String {
    direction == .steady ? "No trend." : "\(movement.sentenceCased) over \(nights) nights."
  }
}

extension Day {
  private static let monthNames = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
  ]

  var monthName: String { Self.monthNames[components.month - 1] }

  /// "Mar 31".
  var monthAndDay: String { "\(monthName) \(components.day)" }
}
