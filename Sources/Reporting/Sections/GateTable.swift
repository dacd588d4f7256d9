import Analysis
import RunRecord

/// The launch gates, one a row, each with what it would take to decide it.
struct GateTable {
  let report: RunReport

  var table: ReportTable {
    ReportTable(
      title: "Launch gates", columns: ["Gate", "Result", "Measured", "Evidence"],
      rows: report.verdict.checks.map {
        [Cell(rule(of: $0)), $0.status.badge, measured($0), Cell(evidence($0))]
      })
  }

  private func rule(of check: LaunchCheck) -> String {
    let limit =
      switch check.limit {
      case .atLeast(let share): "at least \(NumberStyle.exactPercent(share))"
      case .atMost(let share): "at most \(NumberStyle.exactPercent(share))"
      }
    let budget = NumberStyle.plain(report.manifest.config.launchGates.latencyBudgetMilliseconds)
    return switch check.gate {
    case .brandAccuracy: "Brand accuracy is \(limit)"
    case .highBandAccuracy: "The high band is \(limit) right"
    case .bandOrder: "No band is less accurate than the one below"
    case .errorRate: "\(limit.sentenceCased) of samples end in an error"
    case .rangeCoverage: "The range holds \(limit) of sales"
    case .highBandLoss: "The shopper loses money on \(limit) of high-band prices"
    case .latency: "\(limit.sentenceCased) of scans take \(budget) ms or less"
    }
  }

  private func measured(_ check: LaunchCheck) -> Cell {
    guard let interval = check.estimate.interval else { return .percent(check.estimate) }
    // A tenth of a point can decide a gate, and must then be seen.
    guard check.gate == .bandOrder else {
      let value = NumberStyle.percent(check.estimate.value, digits: 1)
      return Cell(value, note: NumberStyle.percent(interval, digits: 1), style: .number)
    }
    let ends = [interval.lowerBound, interval.upperBound].map { NumberStyle.signed($0 * 100, digits: 0) }
    return Cell(
      "\(NumberStyle.points(check.estimate.value)) pts", note: ends.joined(separator: " to "), style: .number)
  }

  private func evidence(_ check: LaunchCheck) -> String {
    guard check.status != .unmeasured else { return need(of: check.gate) }
    if check.gate == .bandOrder, let step = report.verdict.weakestStep {
      return "Weakest step: \(step.upper.rawValue) over \(step.lower.rawValue)"
    }
    let more = check.garmentsToDecide.map { garments in
      let roundedUp = (garments + 9) / 10 * 10
      return "; some \(NumberStyle.count(roundedUp)) at this rate would decide it"
    }
    return NumberStyle.count(check.evidence.groups, "garment") + (more ?? "")
  }

  private func need(of gate: LaunchCheck.Gate) -> String {
    switch gate {
    case .brandAccuracy: "Needs brand labels"
    case .highBandAccuracy: "No labelled sample reached the high band"
    case .bandOrder: "Needs labelled samples in two bands"
    case .errorRate: "Needs samples"
    case .rangeCoverage: "Needs comps, and sale prices as labels"
    case .highBandLoss: "Needs sale prices as labels in the high band"
    case .latency: "Needs a phone's latencyMs or latency_ms"
    }
  }
}

extension LaunchCheck.Gate {
  var shortName: String {
    switch self {
    case .brandAccuracy: "brand accuracy"
    case .highBandAccuracy: "high-band accuracy"
    case .bandOrder: "band order"
    case .errorRate: "error rate"
    case .rangeCoverage: "range coverage"
    case .highBandLoss: "high-band losses"
    case .latency: "latency"
    }
  }
}

extension LaunchCheck.Status {
  fileprivate var badge: Cell {
    switch self {
    case .passed: Cell("Pass", style: .badge, tone: .gain)
    case .failed: Cell("Fail", style: .badge, tone: .loss)
    case .undecided: Cell("Too little data", style: .badge, tone: .doubt)
    case .unmeasured: Cell("Not measured", style: .badge, tone: .neutral)
    }
  }
}
