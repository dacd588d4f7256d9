import Basics
import Scoring
import TagPipeline
import Trends

/// Which nights passed, what changed on which, and each night's figures.
struct NightsSection {
  private static let weeksShown = 18
  private static let mostRows = 120
  private static let daysInWeek = 7
  /// The part of its slot that the box of a day fills, and how strongly one without a run shows.
  private static let dayWidth = 0.88
  private static let blankStrength = 0.15

  let history: History

  var section: Section {
    var blocks: [Block] = []
    if let calendar { blocks.append(.charts([calendar])) }
    blocks += [.heading("Changes of setup")] + changes
    blocks += [.heading("Night by night")] + nights
    return Section("Nights", blocks)
  }

  private var calendar: Chart? {
    guard let today = history.nights.last?.day, let aMonday = Day(year: 1, month: 1, day: 1) else {
      return nil
    }
    let sinceMonday = aMonday.distance(to: today) % Self.daysInWeek
    let start = today.advanced(by: -sinceMonday - Self.daysInWeek * (Self.weeksShown - 1))
    let byDay = Dictionary(history.nights.map { ($0.day, $0) }) { _, later in later }
    let marks = (start...today).flatMap { Self.marks(of: $0, since: start, status: byDay[$0]?.status) }

    let months = (0..<Self.weeksShown).compactMap { week in
      let monday = start.advanced(by: Self.daysInWeek * week)
      return monday.components.day <= Self.daysInWeek ? (Double(week), monday.monthName) : nil
    }
    var weekdays = Axis.slots(Self.daysInWeek, ticks: [(6, "Mon"), (4, "Wed"), (2, "Fri"), (0, "Sun")])
    weekdays.hasGrid = false
    return Chart(
      name: "calendar", title: "Passed and failed nights",
      caption:
        "Each day's last run: ✓ passed, ! warned, ✕ failed, ? not comparable, … unfinished, – no gate. Blank: no run.",
      x: .slots(Self.weeksShown, ticks: months), y: weekdays, marks: marks, height: 198)
  }

  /// A day's box, with the weeks from left to right and Monday at the top.
  private static func marks(of day: Day, since start: Day, status: PastRun.Status?) -> [Chart.Mark] {
    let (week, weekday) = start.distance(to: day).quotientAndRemainder(dividingBy: daysInWeek)
    let middle = Chart.Point(x: Double(week), y: Double(daysInWeek - 1 - weekday))
    let across = ClosedRange.around(middle.x, width: dayWidth)
    let up = ClosedRange.around(middle.y, width: dayWidth)
    guard let wording = status?.wording else {
      return [.box(x: across, y: up, .neutral, strength: blankStrength, hint: "\(day): No run")]
    }
    return [
      .box(x: across, y: up, wording.tone, hint: "\(day): \(wording.title)"), .sign(wording.sign, at: middle),
    ]
  }

  private var changes: [Block] {
    let rows = history.finished.reversed().flatMap { night, changes in
      changes.map {
        [Cell(night.name), Cell($0.kind.rawValue.sentenceCased), Cell(PathMask.text($0.details.abridged))]
      }
    }
    guard !rows.isEmpty else {
      return [.empty("None", remedy: "The dataset, engine and config were the same every night.")]
    }
    return latest(rows, title: "Changes of setup", columns: ["Run", "Changed", "How"])
  }

  private var nights: [Block] {
    let metrics = Metric.headlines.filter { metric in history.nights.contains { $0.metrics[metric] != nil } }
    let rows = history.nights.reversed().map { night -> [Cell] in
      let status = night.status.wording
      return [
        Cell(night.name, note: night.manifest.shortCommit),
        Cell(status.title, style: .badge, tone: status.tone), .count(night.manifest.sampleCount),
      ] + metrics.map { $0.cell(night.metrics[$0]?.value) }
    }
    return latest(rows, title: "Nights", columns: ["Run", "Gate", "Samples"] + metrics.map(\.title))
  }

  private func latest(_ rows: [[Cell]], title: String, columns: [String]) -> [Block] {
    let shown = Array(rows.prefix(Self.mostRows))
    var blocks = [Block.table(ReportTable(title: title, columns: columns, rows: shown, visibleRows: 7))]
    blocks.appendOmission(showing: shown.count, of: rows.count)
    return blocks
  }
}
