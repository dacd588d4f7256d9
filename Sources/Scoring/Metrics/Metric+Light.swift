import Judging
import RunRecord
import Statistics
import TagPipeline

/// What the buy light is worth. All are among the samples with a sale, and so among items that sold.
extension Metric {
  package static let greenRate = Metric(
    "green_rate", "Green lights", .higherIsBetter, measure: .share { $0.sale.map { $0.light == .green } })

  package static let greenLossRate = greenLossRate(limit: LaunchGates().maximumGreenLossRate)

  /// Runs are compared by a stake on each green light that breaks even at the limit.
  package static func greenLossRate(limit: Double) -> Metric {
    Metric(
      "green_loss_rate", "Green lights that lose money", .lowerIsBetter,
      measure: .share { $0.sale?.light == .green ? $0.sale?.losesMoney : nil },
      pairedValue: { sample in
        guard let sale = sample.sale else { return nil }
        return sale.light == .green ? -Stake(target: 1 - limit).payoff(isKept: sale.losesMoney == false) : 0
      }, isRanked: true)
  }

  package static let greenProfit = Metric(
    "green_profit", "Mean profit of a green light", .higherIsBetter, unit: .money,
    measure: .mean { $0.sale?.light == .green ? $0.sale?.profit : nil })

  package static let missedBuyRate = Metric(
    "missed_buy_rate", "Good buys missed", .lowerIsBetter,
    measure: .share { sample in
      guard let sale = sample.sale, sale.isGoodBuy == true else { return nil }
      return sale.light == .red || sale.light == nil
    }, isRanked: true)

  /// A lower price often earns more, so money must not judge prices. This moves only with the light's own rules.
  ///
  /// It confirms no gain, since among items that sold, buying more nearly always looks better.
  static let lightRulesProfit = Metric(
    "light_rules_profit", "Profit a scan from the light's rules", .higherIsBetter, unit: .money,
    measure: .mean { $0.purchase?.profitBeyondRules },
    gate: GateRule(
      tolerance: { .amount($0.profitTolerance) }, harm: "following the light earns less",
      evidence: { ($0.salePrice?.amount, $0.light?.rawValue) }),
    isReported: false)

  /// Likewise this moves only with how the expected profit is worked out, as when a fee or the cost is forgotten.
  static let expectedProfitError = Metric(
    "expected_profit_error", "Error that the light's rules add to the expected profit", .lowerIsBetter,
    unit: .money,
    measure: .mean { $0.purchase?.errorBeyondRules },
    gate: GateRule(
      tolerance: { .amount($0.expectedProfitTolerance) }, harm: "the expected profit on the card misleads",
      benefit: "the expected profit is nearer the truth",
      evidence: { ($0.salePrice?.amount, $0.expectedProfit?.amount) }),
    isReported: false)

  /// For the samples of any one light, and for buying everything.
  package static let purchaseLossRate = Metric(
    "purchase_loss_rate", "Loses money", .lowerIsBetter, measure: .share { $0.purchase?.losesMoney })
  package static let meanProfit = Metric(
    "mean_profit", "Mean profit", .higherIsBetter, unit: .money, measure: .mean { $0.purchase?.profit })
}

extension JudgedSample {
  /// The purchase, where the labels say what it made.
  package var sale: Purchase? { purchase?.profit == nil ? nil : purchase }
}
