import ResultTables
import RunRecord
import Scoring
import Statistics

/// The time that scans took, against the phone's budget.
struct LatencySection {
  private static let slowPercentile = 95
  /// A time under this many milliseconds is given with decimals.
  private static let shortTime = 10.0

  let evaluation: Evaluation
  let timings: [SampleTiming]

  var section: Section {
    let phone = run.phoneLatencies
    let photoTimes = run.millisecondsForPhoto(in: timings)
    // Reading here takes no longer for being of the same garment, so each photo counts.
    let readInBudget = photoTimes.share { $0 <= budget }
    let rows = [
      row("A scan on the phone", phone, within: evaluation.withinLatencyBudget),
      row("Reading a photo here", photoTimes, within: readInBudget),
      row("Parsing and lookup here", timings.compactMap { $0.identify }),
      row("Pricing here", timings.compactMap { $0.price }),
    ].compactMap(\.self)
    let remedy: Prose = "To judge latency, replay a phone's `--observations`, with their `latencyMs`."
    guard !rows.isEmpty else { return Section("Latency", [.empty("Nothing was timed", remedy: remedy)]) }
    let columns = [
      "Stage", "Samples", "Median", "\(Self.slowPercentile)th percentile",
      "Within \(NumberStyle.plain(budget)) ms",
    ]
    let note = Prose(sentences: [
      phone.isEmpty
        ? "Times on the machine that ran tagbench decide nothing. \(remedy)" : nil,
      timings.contains(where: \.isCached)
        ? "Photos found in the cache keep the time of their first reading." : nil,
    ])
    let table = Block.table(ReportTable(title: "Latency", columns: columns, rows: rows))
    let times = phone.isEmpty ? .fold("Times on this machine", [table]) : table
    return Section("Latency", (note.plain.isEmpty ? [] : [.footnote(note)]) + [times])
  }

  private var run: Run { evaluation.run }

  private var budget: Double { run.manifest.config.launchGates.latencyBudgetMilliseconds }

  private func row(_ stage: String, _ times: [Double], within inBudget: Share = Share()) -> [Cell]? {
    let sorted = times.sorted()
    guard let median = sorted.median else { return nil }
    let slowRank = (Self.slowPercentile * times.count + 99) / 100
    let figures = [median, sorted[slowRank - 1]].map { time in
      Cell("\(NumberStyle.decimal(time, digits: time < Self.shortTime ? 2 : 0)) ms", style: .number)
    }
    return [Cell(stage), .count(times.count)] + figures + [.meter(inBudget.estimate)]
  }
}
