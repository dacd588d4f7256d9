import Basics
import ResultTables
import Scoring
import Statistics
import Trends

/// Whether the pipeline is drifting, and where it stands today.
struct TrendsSection {
  private let report: HistoryReport
  private let trends: [Trend]

  init(report: HistoryReport) {
    self.report = report
    trends = HistoryReport.metrics.compactMap(report.history.trend)
  }

  var section: Section {
    var blocks = [Block.headline(tone, title: title, findings)]
    if let latest = report.history.finished.last?.night {
      let stats = Metric.headlines.map { metric in
        let trend = trends.first { $0.metric == metric }
        return Stat(metric, latest.metrics[metric] ?? Estimate(), change: trend?.cell)
      }
      blocks.append(.stats(stats))
    }
    blocks.append(notices: notices)
    let method: Prose = """
      The cards show the latest finished night, and the trend over the last \(History.trendWindow) at most. A trend \
      needs half a point of change, and a Mann-Kendall test at 1%.
      """
    return Section("Trends", blocks + [.footnote(method)])
  }

  var title: String {
    if let first = declines.first {
      return "Getting worse: \(first.metric.phrase) \(first.movement) over \(first.nights) nights"
    }
    if hasLatestFailed {
      return latest == .unfinished ? "The latest night did not finish" : "The latest night failed its gate"
    }
    return trends.isEmpty ? "Too few nights to see a trend" : "No lasting decline"
  }

  var findings: [Prose] {
    func list(_ trends: some Sequence<Trend>) -> String? {
      let parts = trends.map { "\($0.metric.phrase) \($0.movement)" }
      return parts.isEmpty ? nil : parts.joined(separator: "; ")
    }
    let jumps = Set(trends.map(\.datasetJumps))
    let drift: [Prose?] = [
      list(declines.dropFirst()).map { "Also worse: \($0)." },
      list(trends.filter { $0.direction == .better }).map { "Better: \($0)." },
      trends.isEmpty ? "A trend needs \(Trend.fewestNights) finished nights." : nil,
      jumps.contains(.leftOut) ? "Jumps on nights when the dataset changed are left out." : nil,
      jumps.contains(.included)
        ? "The dataset changed on most nights, which may be the cause of any trend." : nil,
    ]
    return [Prose(sentences: drift), tally].filter { !$0.plain.isEmpty }
  }

  private var declines: [Trend] { trends.filter { $0.direction == .worse } }
  private var latest: PastRun.Status? { report.history.nights.last?.status }
  private var hasLatestFailed: Bool { latest == .unfinished || latest == .gated(.failed) }

  private var tone: Tone {
    if !declines.isEmpty || hasLatestFailed { return .loss }
    return trends.isEmpty ? .neutral : .gain
  }

  private var tally: Prose {
    let statuses = report.history.nights.map(\.status)
    let kinds: [(status: PastRun.Status, words: String)] = [
      (.gated(.passed), "passed the gate"), (.gated(.warned), "passed with warnings"),
      (.gated(.failed), "failed"),
      (.gated(.notComparable), "could not be compared"), (.unfinished, "did not finish"),
      (.ungated, "had no gate"),
    ]
    let parts = kinds.filter { statuses.contains($0.status) }.map { status, words in
      "\(NumberStyle.count(statuses.count { $0 == status })) \(words)"
    }
    let last = kinds.first { $0.status == latest }?.words ?? ""
    return "Of \(statuses.count, "night"), \(parts.listed()). The latest \(last)."
  }

  private var notices: [Prose] {
    let synthetic = report.history.nights.count(where: \.manifest.isSynthetic)
    let warning: [Prose] =
      synthetic == 0
      ? []
      : ["\(synthetic, "night") ran on synthetic data, which does not say how the app does on real tags."]
    return warning + report.skipped.map { "Left out \($0.name): \(PathMask.text($0.reason))" }
  }
}

extension Trend {
  /// "down 6.1 points".
  var movement: String {
    "\(change < 0 ? "down" : "up") \(metric.magnitude(change))\(metric.unit == .share ? " points" : "")"
  }

  fileprivate var cell: Cell? {
    direction == .steady ? Cell("no trend", tone: .neutral) : .change(in: metric, from: 0, to: change)
  }
}
