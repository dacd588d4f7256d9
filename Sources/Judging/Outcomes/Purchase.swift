import RunRecord
import TagPipeline

/// A sample's buy light, and what buying the item would have made.
package struct Purchase: Sendable {
  /// The light that the shopper saw: the record's, or else the one that the rules give.
  package let light: Light?
  /// The light that the rules give for the record's price and score.
  package let lightByRules: Light?
  package let expectedProfit: Double?
  /// What the labelled sale leaves, less the cost.
  package let profit: Double?
  /// Whether that reaches the shopper's minimum profit.
  package let isGoodBuy: Bool?

  package init(_ record: SampleRecord, rules: ShopperSettings) {
    let platform = record.platform(under: rules)
    func profit(at price: Double?) -> Double? {
      guard let price, let platform else { return nil }
      return rules.profit(selling: record.garment, for: price, on: platform, cost: record.cost)
    }
    expectedProfit = profit(at: record.shownMiddle)
    if let expectedProfit, let score = record.score {
      lightByRules = rules.light(
        score: score, sellThrough: record.sellThrough, expectedProfit: expectedProfit)
    } else {
      lightByRules = nil
    }
    light = record.light ?? lightByRules
    self.profit = profit(at: record.salePrice)
    isGoodBuy = self.profit.map { $0 >= rules.minimumProfit }
  }

  package var losesMoney: Bool? { profit.map { $0 < 0 } }

  /// What a shopper makes by following this light rather than the rules' light.
  package var profitBeyondRules: Double? {
    profit.map { $0 * (Self.chanceOfBuying(at: light) - Self.chanceOfBuying(at: lightByRules)) }
  }

  private static func chanceOfBuying(at light: Light?) -> Double {
    switch light {
    case .green: 1
    case .yellow: 0.5
    case .red, nil: 0
    }
  }
}

extension SampleRecord {
  /// Where the item is sold: on the light's platform, or without a shown price on the best one for its sale.
  package func platform(under rules: ShopperSettings) -> Platform? {
    if let platform,
      let named = rules.platforms.first(where: { $0.name.lowercased() == platform.lowercased() })
    {
      return named
    }
    return (shownMiddle ?? salePrice).flatMap { rules.bestPlatform(for: $0, garment: garment) }
  }

  fileprivate var shownMiddle: Double? { estimatedMiddle == nil ? nil : shownPrice?.middle }
}
