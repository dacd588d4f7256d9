import Basics
import Calibration
import Gate
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// A calibration in plain sentences, for the terminal and for calibration.md.
struct CalibrationAdvice {
  let calibration: CalibrationResult

  private var advice: ThresholdAdvice { calibration.thresholds }

  var headline: String {
    advice.isChangeRecommended
      ? "Change the thresholds to \(advice.recommended.listed) (now \(advice.old.listed))."
      : "Keep the thresholds (\(advice.old.listed))."
  }

  var reason: String {
    guard advice.split.fit.count + advice.split.test.count > 0 else {
      let outcome = calibration.manifest.outcome
      return "Not enough data: no sample has both a score and the labels for --outcome \(outcome)."
    }
    guard advice.split.test.count > 0 else {
      return "Not enough data: there are no test garments to confirm anything on."
    }
    return motive
  }

  private var motive: String {
    let moved = NumberStyle.percent(advice.movedUp.value, digits: 1)
    guard advice.refuted.isEmpty else {
      let bands = advice.refuted.map(\.rawValue).listed()
      return
        "The test garments refute the config in force, which is not fit for the app: too often wrong in \(bands)."
    }
    guard !advice.isRefusedByGate else {
      return
        "The test garments confirm \(advice.proposed.listed), but on all the samples the gate would fail that change."
    }
    guard advice.repaired.isEmpty else {
      let bands = advice.repaired.map(\.rawValue).joined(separator: ", ")
      return "That mends what is now below target: \(bands)."
    }
    if advice.isChangeRecommended { return "That moves \(moved) of the samples up a band." }
    guard advice.proposed != advice.old else { return "The data confirms no others." }
    let moves = Band.allCases.filter { advice.proposed[$0] != advice.old[$0] }
      .map { "\($0.rawValue) to \(advice.proposed[$0])" }
    return """
      Moving \(moves.joined(separator: " and ")) is not worth it: that mends no band, and moves \(moved) of \
      the samples up, short of \(NumberStyle.exactPercent(calibration.settings.worthwhileGain)).
      """
  }

  /// `nil` when the result is fit for the app.
  var notice: String? {
    let gaps = calibration.gaps.map(\.explanation.plain)
    return gaps.isEmpty ? nil : "This result is not for the app. \(gaps.joined(separator: " "))"
  }

  /// A row for each band: how it does in force, and what became of the threshold that was tested.
  var table: ReportTable {
    func tally(_ right: Share) -> Cell {
      let share = NumberStyle.percent(right.value, digits: 1)
      return Cell(right.count > 0 ? "\(share) of \(NumberStyle.count(right.count))" : "no garments")
    }
    let rows = advice.tests.map { test -> [Cell] in
      let band = test.band
      var inForce = tally(advice.split.right(in: band, under: advice.old))
      if advice.refuted.contains(band) { inForce.text += ", refuted" }
      let advised = advice.recommended[band]
      return [
        Cell(band.title), Cell(NumberStyle.exactPercent(test.test.target)), .count(advice.old[band]), inForce,
        .count(test.tried),
        tally(test.right), Cell(finding(of: test)),
        Cell(ScoreTally.scale.contains(advised) ? String(advised) : "\(advised), closed"),
      ]
    }
    return ReportTable(
      title: "Bands",
      columns: ["Band", "Target", "In force", "Right", "Tested", "Right", "Finding", "Advice"],
      rows: rows)
  }

  private func finding(of test: BandTest) -> String {
    switch test.finding {
    case .confirmed: return "confirmed"
    case .fallsShort(let surely): return surely ? "falls short" : "falls short so far"
    case .needsMore(nil): return "too near its target to tell"
    case .needsMore:
      if test.band == .high, !calibration.hasEligibleSamples { return "no sample is eligible" }
      return advice.garmentsToLabel(for: test).map { "label about \(NumberStyle.count($0)) more" } ?? "empty"
    }
  }

  var ranges: String { "Price ranges: \(widening)" }

  private var widening: String {
    let tiers = calibration.ranges
    guard tiers.contains(where: { $0.fitted.count > 0 }) else {
      return "not enough data; no calibration garment has a sale price, an estimated range and a comp count."
    }
    let fitted = tiers.filter { $0.fitted.value != nil }.map { tier in
      let remark = tier.factor == 1 ? " (no widening)" : ""
      return "\(NumberStyle.decimal(tier.factor, digits: 2))\(remark) with \(tier.comps) comps"
    }
    let short = tiers.filter { $0.fitted.value == nil }.map {
      "\($0.comps) comps (\(NumberStyle.count($0.fitted.count, "sale")))"
    }
    let coverage = NumberStyle.exactPercent(calibration.settings.rangeCoverage)
    let widen = "to hold \(coverage) of sales, use a factor of \(fitted.joined(separator: ", "))."
    let wait = """
      enough data for \(short.joined(separator: ", ")): a tier needs \
      \(NumberStyle.count(tiers[0].salesNeeded)) calibration sales, and until then keeps its factor.
      """
    guard !fitted.isEmpty else { return "not \(wait)" }
    return short.isEmpty ? widen : "\(widen) Not \(wait)"
  }
}

extension BandThresholds {
  fileprivate var listed: String { "high \(high), medium \(medium), low \(low)" }
}
