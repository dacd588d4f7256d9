import Foundation
import ResultTables
import RunRecord
import Scoring
import TagPipeline
import Trends

/// The report on many nights: history.html, history.md, history.csv and their charts.
package struct HistoryReport {
  /// The metrics that get a line and a trend.
  static let metrics = Metric.headlines + [.ece, .errorRate, .bandScore, .rangeScore]

  let name: String
  let history: History
  let week: HistoryFolder.Week?
  let skipped: [(name: String, reason: String)]

  package init(_ folder: HistoryFolder) {
    name = folder.name
    history = folder.history
    week = folder.week
    skipped = folder.skipped
  }

  /// The findings in a few lines, for a terminal.
  package var summary: String {
    let trends = TrendsSection(report: self)
    return (["\(trends.title)."] + trends.findings.map(\.plain)).joined(separator: "\n")
  }

  package func write(in folder: URL) throws {
    try HistoryTable.write(history, to: folder)
    try document.write(name: "history", chartFolder: "history-charts", in: folder)
  }

  private var document: Document {
    let nights = history.nights
    let span = [nights.first, nights.last].compactMap { $0?.day?.description }.joined(separator: " to ")
    return Document(
      kind: "tagbench history", title: name, subtitle: "\(NumberStyle.count(nights.count, "run")) · \(span)",
      sections: [
        TrendsSection(report: self).section, WeekSection(report: self).section,
        NightCharts(history: history).section, NightsSection(history: history).section,
      ])
  }
}

extension PastRun.Status {
  var wording: (name: String, title: String, tone: Tone, sign: String) {
    switch self {
    case .gated(.passed): ("passed", "Passed", .gain, "✓")
    case .gated(.warned): ("warned", "Warned", .doubt, "!")
    case .gated(.failed): ("failed", "Failed", .loss, "✕")
    case .gated(.notComparable): ("not_comparable", "Not comparable", .doubt, "?")
    case .ungated: ("ungated", "No gate", .neutral, "–")
    case .unfinished: ("unfinished", "Unfinished", .loss, "…")
    }
  }
}
