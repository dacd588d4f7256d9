import TagPipeline

extension Metric {
  /// Every metric. A new one goes at the end, since the tables keep their rows and columns in place.
  package static let all: [Metric] = [
    accuracy(of: .brand), accuracy(of: .rn), accuracy(of: .size), accuracy(of: .materials),
    accuracy(of: .country), readRate, wrongClaimRate, errorRate, rescanPromptRate, highWrongRate, pricedRate,
    priceMdape, priceWithin25, priceOverRate, rangeCoverage, ece, mce, brier, auroc, aurocClaimed,
    identificationEce, identificationAuroc, pricingEce, pricingAuroc, pricingAurocWithin25, saveRate,
    correctionRate, rescanRate, sellEntryRate, rangeWidth, rangeScore, garmentAccuracy, bandScore,
    claimScore(of: .rn), claimScore(of: .size), claimScore(of: .materials), claimScore(of: .country),
    priceLogError, rangeDisplayCost, pricedWithoutSaleRate, priceShownRate, highBandRate, latency, usefulRate,
    greenRate,
    greenLossRate, greenProfit, missedBuyRate, lightRulesProfit, compMatchRate, compDepth, compFallbackRate,
    slowScanRate, expectedProfitError,
  ]

  /// The rows of metrics.csv.
  package static let reported = all.filter(\.isReported)
}
