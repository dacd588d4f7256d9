import Judging
import RunRecord
import Statistics
import TagPipeline

/// A new metric needs its definition here and a place at the end of `allCases`.
extension Metric: CaseIterable {
  /// The rows of metrics.csv, in order.
  package static let allCases: [Metric] =
    TagField.original.map(accuracy) + [
      readRate, wrongClaimRate, errorRate, rescanPromptRate, highWrongRate, pricedRate, priceMdape,
      priceWithin25, priceOverRate, rangeCoverage, ece, mce, brier, auroc, aurocClaimed, identificationEce,
      identificationAuroc, pricingEce, pricingAuroc, pricingAurocWithin25, saveRate, correctionRate,
      rescanRate, sellEntryRate, lossRate, rangeWidth, rangeScore, garmentAccuracy,
    ] + TagField.added.map(accuracy)

  /// The rates that come from the app's instrumentation.
  package static let instrumentation = [saveRate, correctionRate, rescanRate, sellEntryRate]

  package static func accuracy(of field: TagField) -> Metric {
    rising("\(field.rawValue)_accuracy", "\(field.title) accuracy", .share { $0.fields.isRight(field) })
  }

  package static let brandAccuracy = accuracy(of: .brand)
  package static let readRate = rising("read_rate", "Fields read", .pooled { $0.fields.read })
  package static let wrongClaimRate = falling(
    "wrong_claim_rate", "Wrong claims", .pooled { $0.fields.wrongClaims })
  package static let errorRate = falling("error_rate", "Errors", .share { $0.hasError })
  package static let rescanPromptRate = falling(
    "rescan_prompt_rate", "Prompted to rescan", .share { $0.band?.promptsRescan })
  package static let highWrongRate = falling(
    "high_wrong_rate", "Wrong in the high band", .share { $0.band == .high ? $0.isCorrect.map(!) : nil })
  package static let garmentAccuracy = rising(
    "garment_accuracy", "Garment accuracy", .share { $0.isGarmentRight })

  package static let pricedRate = rising("priced_rate", "Priced", .share { $0.isPriced })
  package static let priceMdape = falling(
    "price_mdape", "Median price error", .median { $0.priceError.map(abs) })
  package static let priceWithin25 = rising("price_within_25", "Price within 25%", .share { $0.isPriceNear })
  package static let priceOverRate = falling(
    "price_over_rate", "Overpriced by more than 25%", .share { $0.isPriceOver })
  package static let rangeCoverage = rising(
    "range_coverage", "Sale inside the range", .share { $0.isSaleInRange })
  package static let lossRate = falling("loss_rate", "Shopper loses money", .share { $0.losesMoney })
  package static let rangeWidth = falling(
    "range_width", "Range width (high ÷ low)", .median { $0.rangeWidth })
  package static let rangeScore = falling("range_score", "Range score", .mean { $0.rangeScore })

  package static let ece = falling("ece", "Calibration error (ECE)", .ece(of: .score))
  package static let mce = falling(
    "mce", "Worst calibration error (MCE)", .calibration(\.maximumCalibrationError, of: .score))
  package static let brier = falling("brier", "Brier score", .calibration(\.brierScore, of: .score))
  package static let auroc = rising("auroc", "AUROC", .auroc(of: .score))
  package static let aurocClaimed = rising("auroc_claimed", "AUROC among claims", .auroc(of: .claimedScore))
  package static let identificationEce = falling(
    "identification_ece", "Identification score's ECE", .ece(of: .identification))
  package static let identificationAuroc = rising(
    "identification_auroc", "Identification score's AUROC", .auroc(of: .identification))
  package static let pricingEce = falling("pricing_ece", "Pricing score's ECE", .ece(of: .pricing))
  package static let pricingAuroc = rising("pricing_auroc", "Pricing score's AUROC", .auroc(of: .pricing))
  package static let pricingAurocWithin25 = rising(
    "pricing_auroc_within_25", "Pricing score's AUROC for within 25%", .auroc(of: .pricingWithin25))

  package static let saveRate = rising("save_rate", "Saved", .share { $0.instrumentation?.saved })
  package static let correctionRate = falling(
    "correction_rate", "Corrected", .share { $0.instrumentation?.corrected })
  package static let rescanRate = falling(
    "rescan_rate", "Rescanned", .share { $0.instrumentation?.rescanned })
  package static let sellEntryRate = rising(
    "sell_entry_rate", "Went on to sell", .share { $0.instrumentation?.sellEntered })

  private static func rising(_ name: String, _ title: String, _ measure: Measure) -> Metric {
    Metric(name: name, title: title, isHigherBetter: true, measure: measure)
  }

  private static func falling(_ name: String, _ title: String, _ measure: Measure) -> Metric {
    Metric(name: name, title: title, isHigherBetter: false, measure: measure)
  }
}

extension Measure {
  fileprivate static func ece(of score: JudgedScore) -> Measure {
    .calibration(\.expectedCalibrationError, of: score)
  }

  fileprivate static func auroc(of score: JudgedScore) -> Measure {
    .calibration(\.areaUnderCurve, of: score)
  }
}
