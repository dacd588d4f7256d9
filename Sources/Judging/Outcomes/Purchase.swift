import RunRecord
import TagPipeline

/// A sample's buy light, and what buying the item would have made.
package struct Purchase: Sendable {
  /// The light that the shopper saw: the record's, or else the one that the rules give.
  package let light: Light?
  /// Likewise the expected profit.
  package let expectedProfit: Double?
  /// What the labelled sale leaves on the light's platform, less the cost.
  package let profit: Double?
  /// Whether that reaches the shopper's minimum profit.
  package let isGoodBuy: Bool?

  /// What the rules give for the record's price and score, whatever the record says.
  private let byRules: (light: Light?, expectedProfit: Double?, profit: Double?)

  package init(_ record: SampleRecord, rules: ShopperSettings) {
    let shipping = rules.shipping.rate(for: record.garment)
    func profit(at price: Double?, on platform: Platform?) -> Double? {
      guard let price, let platform else { return nil }
      return rules.profit(at: price, on: platform, shipping: shipping, cost: record.cost)
    }
    let best = record.bestPlatform(under: rules, shipping: shipping)
    let expected = profit(at: record.shownMiddle, on: best)
    var light: Light?
    if let expected, let score = record.score {
      light = rules.light(score: score, sellThrough: record.sellThrough, expectedProfit: expected)
    }
    byRules = (light, expected, profit(at: record.salePrice, on: best))

    self.light = record.light ?? light
    expectedProfit = record.expectedProfit ?? expected
    self.profit = profit(at: record.salePrice, on: record.namedPlatform(under: rules) ?? best)
    isGoodBuy = self.profit.map { $0 >= rules.minimumProfit }
  }

  package var losesMoney: Bool? { profit.map { $0 < 0 } }

  /// What a shopper makes by following this light and its platform, rather than those of the rules.
  package var profitBeyondRules: Double? {
    guard let profit, let usual = byRules.profit else { return nil }
    return profit * Self.chanceOfBuying(at: light) - usual * Self.chanceOfBuying(at: byRules.light)
  }

  /// How much further this expected profit lies from the profit made than the rules' does.
  package var errorBeyondRules: Double? {
    guard let profit, let usual = byRules.profit else { return nil }
    guard let expectedProfit, let usuallyExpected = byRules.expectedProfit else { return 0 }
    return abs(expectedProfit - profit) - abs(usuallyExpected - usual)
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
  /// Where the item is sold.
  package func platform(under rules: ShopperSettings) -> Platform? {
    namedPlatform(under: rules) ?? bestPlatform(under: rules, shipping: rules.shipping.rate(for: garment))
  }

  fileprivate func namedPlatform(under rules: ShopperSettings) -> Platform? {
    guard let platform else { return nil }
    return rules.platforms.first { $0.name == platform || $0.name.lowercased() == platform.lowercased() }
  }

  /// The best for the shown price, or without one for the sale itself.
  fileprivate func bestPlatform(under rules: ShopperSettings, shipping: Double) -> Platform? {
    (shownMiddle ?? salePrice).flatMap { rules.bestPlatform(for: $0, shipping: shipping) }
  }

  fileprivate var shownMiddle: Double? { estimatedMiddle == nil ? nil : shownPrice?.middle }
}
