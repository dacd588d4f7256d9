import Insights
import ResultTables
import RunRecord
import Scoring
import Statistics

/// The time that scans took, against the phone's budget.
struct LatencySection {
  /// A time under this many milliseconds is given with decimals.
  private static let shortTime = 10.0

  let evaluation: Evaluation
  let timings: [SampleTiming]

  var section: Section {
    let times = StageTimes(evaluation, timings: timings)
    let rows = [
      row("A scan on the phone", times.phone), row("Reading a photo here", times.reading),
      row("Parsing and lookup here", times.identifying), row("Pricing here", times.pricing),
    ].compactMap(\.self)
    let remedy: Prose = "To judge latency, replay a phone's `--observations`, with their `latencyMs`."
    guard !rows.isEmpty else { return Section("Latency", [.empty("Nothing was timed", remedy: remedy)]) }
    let columns = [
      "Stage", "Samples", "Median", "\(StageTimes.slowPercentile)th percentile",
      "Within \(NumberStyle.plain(budget)) ms",
    ]
    let note = Prose(sentences: [
      times.phone == nil
        ? "Times on the machine that ran tagbench decide nothing. \(remedy)" : nil,
      times.hasCachedPhotos
        ? "Photos found in the cache keep the time of their first reading." : nil,
    ])
    let table = Block.table(ReportTable(title: "Latency", columns: columns, rows: rows))
    let block = times.phone == nil ? .fold("Times on this machine", [table]) : table
    return Section("Latency", (note.plain.isEmpty ? [] : [.footnote(note)]) + [block])
  }

  private var budget: Double { evaluation.run.manifest.config.launchGates.latencyBudgetMilliseconds }

  private func row(_ name: String, _ stage: StageTimes.Stage?) -> [Cell]? {
    guard let stage else { return nil }
    let figures = [stage.median, stage.slow].map { time in
      Cell("\(NumberStyle.decimal(time, digits: time < Self.shortTime ? 2 : 0)) ms", style: .number)
    }
    return [Cell(name), .count(stage.count)] + figures + [.meter(stage.withinBudget.estimate)]
  }
}
