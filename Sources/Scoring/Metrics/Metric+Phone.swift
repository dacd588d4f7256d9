import Judging
import RunRecord

/// What only the app can record: its speed, and what shoppers did.
extension Metric {
  /// The rates that come from the app's instrumentation.
  package static let instrumentation = [saveRate, correctionRate, rescanRate, sellEntryRate, usefulRate]

  package static let latency = Metric(
    "latency_ms", "Typical latency on the phone", .lowerIsBetter, unit: .milliseconds,
    measure: .geometricMean { $0.instrumentation?.latencyMilliseconds.map { max($0, 1) } },
    gate: GateRule(
      subject: .operation, tolerance: { .percent($0.latencyTolerance) }, harm: "a scan takes longer",
      benefit: "a scan is quicker",
      evidence: { (nil, $0.instrumentation?.latencyMilliseconds?.amount) }),
    isRanked: true)

  /// The mean of logarithms hardly sees a few scans that hang.
  package static let slowScanRate = Metric(
    "slow_scan_rate", "Scans that take over a second", .lowerIsBetter,
    measure: .share { $0.instrumentation?.latencyMilliseconds.map { $0 > 1000 } },
    gate: GateRule(
      subject: .operation, tolerance: { .points($0.tolerance) }, harm: "more scans take over a second",
      benefit: "fewer scans take over a second",
      evidence: { (nil, $0.instrumentation?.latencyMilliseconds?.amount) }))

  package static func withinLatency(budget: Double) -> Metric {
    Metric(
      "within_latency_budget", "Scans within \(budget.amount) ms", .higherIsBetter,
      measure: .share { $0.instrumentation?.latencyMilliseconds.map { $0 <= budget } })
  }

  package static let saveRate = Metric(
    "save_rate", "Saved", .higherIsBetter, measure: .share { $0.instrumentation?.saved })
  package static let correctionRate = Metric(
    "correction_rate", "Corrected", .lowerIsBetter, measure: .share { $0.instrumentation?.corrected })
  package static let rescanRate = Metric(
    "rescan_rate", "Rescanned", .lowerIsBetter, measure: .share { $0.instrumentation?.rescanned })
  package static let sellEntryRate = Metric(
    "sell_entry_rate", "Went on to sell", .higherIsBetter, measure: .share { $0.instrumentation?.sellEntered }
  )
  package static let usefulRate = Metric(
    "useful_rate", "Rated useful", .higherIsBetter, measure: .share { $0.instrumentation?.useful })
}
