import Analysis
import RunRecord
import Statistics
import TagPipeline

/// A calibration in plain sentences, for the terminal and for calibration.md.
struct CalibrationAdvice {
  let calibration: Calibration

  private var advice: ThresholdAdvice { calibration.thresholds }

  var headline: String {
    advice.isChangeRecommended
      ? "Change the thresholds to \(advice.proposed.listed) (now \(advice.old.listed))."
      : "Keep the thresholds (\(advice.old.listed))."
  }

  var reason: String {
    guard advice.split.fit.count + advice.split.test.count > 0 else {
      let outcome = calibration.manifest.outcome
      return "Not enough data: no sample has both a score and the labels for --outcome \(outcome)."
    }
    guard advice.split.test.count > 0 else {
      return "Not enough data: there are no test garments to prove anything on."
    }
    let unproved = advice.proofs.filter { $0.finding != .proved }.map(\.band.rawValue)
    return motive + (unproved.isEmpty ? "" : " Not proved: \(unproved.joined(separator: ", ")).")
  }

  private var motive: String {
    let moved = NumberStyle.percent(advice.movedUp.value, digits: 1)
    guard !advice.isRefusedByGate else {
      return
        "The test garments prove \(advice.proposed.listed), but on all the samples the gate would fail that change."
    }
    guard advice.repaired.isEmpty else {
      let bands = advice.repaired.map(\.rawValue).joined(separator: ", ")
      return "That mends what is now below target: \(bands)."
    }
    if advice.isChangeRecommended { return "That moves \(moved) of the samples up a band." }
    guard advice.proposed != advice.old else { return "The data proves no others." }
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

  /// A sentence or two for each band, then for the price ranges.
  var findings: [(subject: String, text: String)] {
    let bands = advice.proofs.map { BandAdvice(proof: $0, calibration: calibration) }
    return bands.map { ($0.subject, $0.text) } + [("Price ranges", ranges)]
  }

  private var ranges: String {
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
