import Judging
import RunRecord
import TagPipeline

/// How near the prices come to real sales.
extension Metric {
  /// In a comparison a sample without a price scores as the plain answer, so that no price escapes by its absence.
  package static let rangeScore = Metric(
    "range_score", "Range score", .lowerIsBetter, unit: .number, measure: .mean { $0.rangeScore },
    pairedValue: { $0.rangeScore ?? $0.plainRangeScore },
    gate: GateRule(
      subject: .estimates, tolerance: { .percent($0.rangeScoreTolerance) },
      harm: "the price range is less useful",
      benefit: "the price range is more useful", evidence: { ($0.salePrice?.amount, $0.estimate?.ends) }),
    isRanked: true)

  package static let priceLogError = Metric(
    "price_log_error", "Log error of the price", .lowerIsBetter, unit: .number,
    measure: .mean { $0.logError },
    pairedValue: { $0.logError ?? $0.plainLogError },
    gate: GateRule(
      subject: .estimates, tolerance: { .percent($0.priceErrorTolerance) },
      harm: "the price lies further from the sale",
      benefit: "the price lies nearer the sale",
      evidence: { ($0.salePrice?.amount, $0.estimatedMiddle?.amount) }),
    isRanked: true)

  /// The range score judges the estimate. This judges what is done to it on the way to the card: widening or hiding.
  static let rangeDisplayCost = Metric(
    "range_display_cost", "Range score added by how ranges are shown", .lowerIsBetter, unit: .number,
    measure: .mean { $0.displayCost },
    gate: GateRule(
      tolerance: { .amount($0.rangeScoreTolerance / 100) },
      harm: "ranges are widened or hidden to no purpose",
      benefit: "ranges are shown more usefully", evidence: { ($0.salePrice?.amount, $0.shownPrice?.ends) }),
    isReported: false)

  /// Without a sale nothing can score a price, but losing it is still a loss, unless it was a wrong brand's.
  package static let pricedWithoutSaleRate = Metric(
    "priced_without_sale_rate", "Priced, among items without a sale", .higherIsBetter,
    measure: .share { sample in
      guard sample.salePrice == nil, sample.givesPrice else { return nil }
      return sample.estimate != nil && !sample.fields.claimsWrongly(.brand)
    },
    gate: GateRule(
      subject: .operation, tolerance: { .points($0.tolerance) }, harm: "fewer items get a price",
      benefit: "more items get a price",
      evidence: { (nil, $0.estimatedMiddle?.amount) }),
    isReported: false)

  package static let pricedRate = Metric(
    "priced_rate", "Priced", .higherIsBetter, measure: .share { $0.isPriced }, isRanked: true)
  package static let priceShownRate = Metric(
    "price_shown_rate", "Shown a price", .higherIsBetter, measure: .share { $0.asShown.isPriced })
  /// A few wild errors do not move a median, so they must not decide a comparison either.
  package static let priceMdape = Metric(
    "price_mdape", "Median price error", .lowerIsBetter, measure: .median { $0.priceError.map(abs) },
    pairedValue: { $0.priceError.map { min(abs($0), 1) } }, isRanked: true)
  /// Above zero, prices are too high. Neither direction is better, so it is only drawn over time.
  package static let priceBias = Metric(
    "price_bias", "Median bias of the price", .lowerIsBetter, measure: .median { $0.priceError })
  package static let priceWithin25 = Metric(
    "price_within_25", "Price within 25%", .higherIsBetter, measure: .share { $0.isPriceNear }, isRanked: true
  )
  package static let priceOverRate = Metric(
    "price_over_rate", "Overpriced by more than 25%", .lowerIsBetter, measure: .share { $0.isPriceOver },
    isRanked: true)
  package static let rangeCoverage = Metric(
    "range_coverage", "Sale inside the range", .higherIsBetter, measure: .share { $0.isSaleInRange },
    isRanked: true)
  package static let rangeWidth = Metric(
    "range_width", "Range width (high ÷ low)", .lowerIsBetter, unit: .number,
    measure: .median { $0.rangeWidth },
    isRanked: true)
}

extension PriceRange {
  fileprivate var ends: String { "\(low.amount) to \(high.amount)" }
}

extension Double {
  /// To the cent, without trailing zeros.
  var amount: String {
    let rounded = (self * 100).rounded() / 100
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}
