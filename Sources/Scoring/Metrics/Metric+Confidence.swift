import Judging
import RunRecord
import Statistics
import TagPipeline

/// Whether the app sounds as sure as it is.
extension Metric {
  /// How far the band score may worsen for each point of `gate.tolerance`.
  private static let bandScorePerPoint = 0.05

  package static let bandScore = Metric(
    "band_score", "Band score", .higherIsBetter, unit: .number, measure: .mean { $0.bandScore },
    gate: GateRule(
      tolerance: { .amount($0.tolerance * bandScorePerPoint) },
      // A threshold that is rightly raised costs one band to any small slice that happens to be all right.
      leastSliceTolerance: 1,
      // The pricing score caps the band only where there is a price, so gaining one must not count as doubt.
      isComparable: { before, after in
        (before.estimate == nil) == (after.estimate == nil) || before.isCorrect != true
          || after.isCorrect != true
      },
      harm: "the app is surer of wrong answers, or less sure of right ones",
      benefit: "the app is surer of right answers, or less sure of wrong ones",
      evidence: { record in
        let brand = record.answers[.brand]?.text ?? "no brand"
        return (record.labels[.brand]?.text, record.band.map { "\(brand), \($0.rawValue)" })
      }),
    isRanked: true)

  /// Runs are compared by a stake on each sample that reaches the band. Unlike the accuracy, its sum never falls
  /// when a right answer moves up or a wrong one down.
  package static func accuracy(in band: Band, target: Double) -> Metric {
    Metric(
      "band_accuracy[\(band.rawValue)]", "Right in the \(band.rawValue) band", .higherIsBetter,
      measure: .share { $0.band == band ? $0.isCorrect : nil },
      pairedValue: { sample in
        guard let reached = sample.band, let isCorrect = sample.isCorrect else { return nil }
        guard !band.isAbove(reached) else { return 0 }
        return Stake(target: target).payoff(isKept: isCorrect)
      })
  }

  package static let highBandRate = Metric(
    "high_band_rate", "In the high band", .higherIsBetter, measure: .share { $0.band.map { $0 == .high } })
  package static let rescanPromptRate = Metric(
    "rescan_prompt_rate", "Prompted to rescan", .lowerIsBetter, measure: .share { $0.band?.promptsRescan },
    isRanked: true)
  package static let highWrongRate = Metric(
    "high_wrong_rate", "Wrong in the high band", .lowerIsBetter,
    measure: .share { $0.band == .high ? $0.isCorrect.map(!) : nil })

  package static let ece = ece("ece", "Calibration error (ECE)", of: .score, isRanked: true)
  package static let mce = Metric(
    "mce", "Worst calibration error (MCE)", .lowerIsBetter, unit: .number,
    measure: .calibration(\.maximumCalibrationError, of: .score))
  package static let brier = Metric(
    "brier", "Brier score", .lowerIsBetter, unit: .number, measure: .calibration(\.brierScore, of: .score))
  package static let auroc = auroc("auroc", "AUROC", of: .score, isRanked: true)
  package static let aurocClaimed = auroc("auroc_claimed", "AUROC among claims", of: .claimedScore)
  package static let identificationEce = ece(
    "identification_ece", "Identification score's ECE", of: .identification)
  package static let identificationAuroc = auroc(
    "identification_auroc", "Identification score's AUROC", of: .identification)
  package static let pricingEce = ece("pricing_ece", "Pricing score's ECE", of: .pricing)
  package static let pricingAuroc = auroc("pricing_auroc", "Pricing score's AUROC", of: .pricing)
  package static let pricingAurocWithin25 = auroc(
    "pricing_auroc_within_25", "Pricing score's AUROC for within 25%", of: .pricingWithin25)

  private static func ece(_ name: String, _ title: String, of score: JudgedScore, isRanked: Bool = false)
    -> Metric
  {
    Metric(
      name, title, .lowerIsBetter, unit: .number,
      measure: .calibration(\.expectedCalibrationError, of: score),
      isRanked: isRanked)
  }

  private static func auroc(_ name: String, _ title: String, of score: JudgedScore, isRanked: Bool = false)
    -> Metric
  {
    Metric(
      name, title, .higherIsBetter, unit: .number, measure: .calibration(\.areaUnderCurve, of: score),
      isRanked: isRanked)
  }
}
