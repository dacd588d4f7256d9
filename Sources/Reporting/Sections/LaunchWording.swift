import Basics
import Gate
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// The launch verdict in words, which the pages, the terminal and verdict.json share.
struct LaunchWording {
  let verdict: LaunchVerdict
  let evaluation: Evaluation

  /// The verdict and its cause, in one sentence.
  var headline: String {
    switch verdict.decision {
    case .notReady:
      let decision = manifest.isSynthetic ? "Do not ship, judged on synthetic data" : "Do not ship yet"
      return cause.map { "\(decision): \($0)" } ?? decision
    case .undecided:
      return cause?.sentenceCased ?? "Too little data to tell"
    case .notLikeTheApp:
      return reservation
    case .ready:
      let isTimed = evaluation.withinLatencyBudget.count > 0
      return isTimed ? "Ready to ship" : "Ready to ship, once timed on a phone"
    }
  }

  /// Why the app is not ready, as a clause; `nil` where it is, or more garments could decide.
  var cause: String? {
    guard let gate = verdict.cause else { return nil }
    let check = gate.check
    if check.metric == .highBandRate, !verdict.highBandObstacles.isEmpty {
      let scans = check.measured.value == 0 ? "no scan reaches" : "too few scans reach"
      return "\(scans) the high band, since \(verdict.highBandObstacles.map(reason).listed())"
    }
    let figure = "\(check.metric.text(check.measured.value)), and must be \(limit(of: check))"
    return switch check.status {
    case .failed: "\(gate.failure) (\(figure))"
    case .skipped: "“\(check.title)” cannot be measured: it needs \(gate.need)"
    default: "“\(check.title)” lies too near its limit for any dataset to decide (\(figure))"
    }
  }

  /// What would change the verdict, where the headline does not say.
  var remedy: Prose? {
    if verdict.cause?.check.metric == .highBandRate, !verdict.highBandObstacles.isEmpty {
      return Prose(sentences: verdict.highBandObstacles.map(remedy))
    }
    guard verdict.decision == .undecided, verdict.cause == nil else { return nil }
    let growths = verdict.gates.filter(\.isInTheWay).compactMap { gate in
      gate.garmentsToDecide.map { (gate: gate, growth: Double($0) / Double(max(gate.garments, 1))) }
    }
    guard let (gate, growth) = growths.max(by: { $0.growth < $1.growth }) else { return nil }
    return """
      About \(NumberStyle.decimal(growth, digits: growth < 10 ? 1 : 0)) times as many garments like these would \
      decide every gate. “\(gate.check.title)” needs the most, and rests on \(gate.garments, "garment") now.
      """
  }

  /// "Of 14 launch gates, 9 passed, 1 failed and 4 are not measured."
  var tally: Prose {
    let kinds: [(Check.Status, String)] = [
      (.passed, "passed"), (.failed, "failed"), (.undecided, "undecided"), (.skipped, "not measured"),
    ]
    let counts = kinds.map { status, words in "\(verdict.gates.count { $0.check.status == status }) \(words)"
    }
    return "Launch gates: \(counts.joined(separator: ", "))."
  }

  var table: ReportTable {
    let rows = verdict.gates.map { gate in
      [Cell(gate.check.title), measured(gate.check), Cell(limit(of: gate.check)), gate.check.status.badge]
    }
    return ReportTable(
      title: "Launch gates", columns: ["Launch gate", "Measured", "Limit", "Result"], rows: rows,
      visibleRows: .max,
      isCompact: true)
  }

  /// What each gate that is still open would take.
  var openGates: ReportTable? {
    let open = verdict.gates.filter { $0.check.status == .skipped || $0.check.status == .undecided }
    let rows = open.map { gate in
      let need =
        gate.check.status == .skipped
        ? gate.need.sentenceCased
        : gate.garmentsToDecide.map { "About \(NumberStyle.count($0)) garments, at this rate" }
      return [
        Cell(gate.check.title, note: gate.mayStayOpen ? "does not block the launch" : nil),
        .count(gate.garments),
        Cell(need ?? "A figure further from its limit"),
      ]
    }
    return rows.isEmpty
      ? nil : ReportTable(title: "Open gates", columns: ["Gate", "Garments", "It needs"], rows: rows)
  }

  private var manifest: RunManifest { evaluation.run.manifest }

  private func limit(of check: Check) -> String { check.limit.map(check.metric.text) ?? "" }

  /// A tenth of a point can decide a gate, and must then be seen.
  private func measured(_ check: Check) -> Cell {
    guard check.metric.unit == .share else { return .decimal(check.measured) }
    let interval = check.measured.interval.map {
      $0.lowerBound < 0
        ? "\(NumberStyle.percent($0.lowerBound)) to \(NumberStyle.percent($0.upperBound))"
        : NumberStyle.percent($0, digits: 1)
    }
    return Cell(check.metric.text(check.measured.value), note: interval, style: .number)
  }

  /// Names the gravest way in which a run that passes is unlike the app; the notices name them all.
  private var reservation: String {
    switch verdict.gaps.first {
    case .syntheticSamples, .syntheticComps: "Passes on synthetic data; confirm on real photos"
    case .typedText: "Passes on recorded text; confirm on photos"
    default: "Passes, but this run is not like the app"
    }
  }

  private func reason(_ obstacle: HighBandObstacle) -> String {
    let threshold = manifest.config.pipeline.bands.high
    return switch obstacle {
    case .bandClosed: "the config closes it"
    case .noImageScores: "the run has no image scores"
    case .noNumbers: "the tags show no registered number"
    case .weakIdentification(let best): "the identification score is under \(threshold) (at best \(best))"
    case .weakPricing(let best): "the pricing score is under \(threshold) (at best \(best))"
    case .lowScores(let best): "the score is under \(threshold) (at best \(best))"
    case .notEligible: "those that score enough lack the confirming signals or the comps"
    }
  }

  private func remedy(_ obstacle: HighBandObstacle) -> Prose {
    switch obstacle {
    case .bandClosed: "Open it with `bands.high`, once `tagbench calibrate` confirms a threshold."
    case .noImageScores: "Add a garment model, or the phone's `visual_score` and `garment_score`."
    case .noNumbers: "A missing number counts as 0, unless `identification.absentNumber` is `neutral`."
    case .weakIdentification, .lowScores:
      "`tagbench calibrate` says whether a lower threshold keeps the target."
    case .weakPricing:
      "Closer, more recent comps raise the pricing score; `tagbench calibrate` may confirm a lower threshold."
    case .notEligible: "Supply a second signal and more comps, or see the `highBand` settings."
    }
  }
}

extension Check.Status {
  fileprivate var badge: Cell {
    switch self {
    case .passed: Cell("Pass", style: .badge, tone: .gain)
    case .failed: Cell("Fail", style: .badge, tone: .loss)
    case .undecided, .warned: Cell("Undecided", style: .badge, tone: .doubt)
    case .skipped: Cell("Not measured", style: .badge, tone: .neutral)
    }
  }
}
