import Judging
import Statistics
import TagPipeline

/// What buying at one light would have made, among the samples with a sale.
package struct LightSummary: Sendable {
  package enum Choice: Hashable, Sendable {
    case light(Light)
    case noLight
    case everything
  }

  package let choice: Choice
  package let cohort: Cohort
  /// Its part of the samples with a sale.
  package let share: Share
  /// Its part of the good buys: the sales that would have made the shopper's minimum profit.
  package let goodBuys: Share
  /// The good buys that a shopper misses who buys at this light or a better one.
  package let missedBuys: Share

  /// Green, yellow, red, no light, and then buying everything.
  static func all(of cohort: Cohort) -> [LightSummary] {
    let sales = cohort.filter { $0.sale != nil }
    let fromBest: [Light?] = Light.allCases + [nil]
    let each = fromBest.indices.map { rank in
      let light = fromBest[rank]
      return LightSummary(
        light.map(Choice.light) ?? .noLight, of: [light], boughtAt: Array(fromBest[...rank]), among: sales)
    }
    return each + [LightSummary(.everything, of: fromBest, boughtAt: fromBest, among: sales)]
  }

  private init(_ choice: Choice, of lights: [Light?], boughtAt bought: [Light?], among sales: Cohort) {
    self.choice = choice
    cohort = sales.filter { lights.contains($0.purchase?.light) }
    share = sales.share { lights.contains($0.purchase?.light) }
    let good = sales.filter { $0.purchase?.isGoodBuy == true }
    goodBuys = good.share { lights.contains($0.purchase?.light) }
    missedBuys = good.share { !bought.contains($0.purchase?.light) }
  }
}
