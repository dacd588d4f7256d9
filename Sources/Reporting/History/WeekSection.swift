import Scoring
import Trends

/// What changed in the last week, on the samples that both of its ends share.
struct WeekSection {
  let report: HistoryReport

  var section: Section { Section("Last week", blocks) }

  private var blocks: [Block] {
    guard let (since, change) = report.week, let latest = report.history.finished.last?.night else {
      return [
        .empty(
          "No two nights to compare", remedy: "Keep the run folders of the last eight days whole.")
      ]
    }
    guard change.sharedSamples > 0 else {
      return [
        .empty("The nights share no sample", remedy: "Keep the samples' ids the same from night to night.")
      ]
    }
    let rows = change.checks.map { check -> [Cell] in
      let noise = check.status == .failed || check.isImproved ? "More than noise" : "Could be noise"
      let counts = [check.comparison?.broke ?? 0, check.comparison?.fixed ?? 0].map(Cell.count)
      return check.metric.row(from: check.baseline, to: check.measured.value) + counts
        + [Cell(check.isBetter == nil ? "" : noise)]
    }
    let basis = Prose(sentences: [
      "From \(describe(since)) to \(describe(latest)), on the \(change.sharedSamples, "sample") that both hold.",
      change.otherSamples == 0 ? nil : "New or relabelled, and left out: \(change.otherSamples).",
    ])
    let columns = ["Metric", "Then", "Now", "Change", "Broke", "Fixed", "Reading"]
    return [.paragraph(basis), .table(ReportTable(title: "The last week", columns: columns, rows: rows))]
  }

  private func describe(_ night: PastRun) -> String {
    guard let day = night.day?.description, !night.name.contains(day) else { return night.name }
    return "\(night.name) (\(day))"
  }
}
