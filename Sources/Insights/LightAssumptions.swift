import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// The green light under another cost and sell-through, to show what those assumptions decide.
package struct LightAssumptions {
  package struct Green {
    /// Its part of the samples with a sale.
    package var share: Share
    package var losses: Share
  }

  /// A sample with a light, and its proceeds before any cost.
  private struct Scan {
    var score: Int
    var expected: Double
    var made: Double
  }

  private let rules: ShopperSettings
  private let scans: [Scan]
  private let sales: Int

  package init(_ evaluation: Evaluation, rules: ShopperSettings) {
    self.rules = rules
    sales = evaluation.all.count { $0.sale != nil }
    scans = evaluation.all.compactMap { sample in
      guard let score = sample.score, let expected = sample.sale?.expectedProfit,
        let made = sample.sale?.profit
      else { return nil }
      let cost = evaluation.run.records[sample.recordIndex].cost ?? rules.cost
      return Scan(score: score, expected: expected + cost, made: made + cost)
    }
  }

  package func green(cost: Double, sellThrough: Double) -> Green {
    let green = scans.filter {
      let profit = $0.expected - cost + Rounding.allowance
      return rules.light(score: $0.score, sellThrough: sellThrough, expectedProfit: profit) == .green
    }
    return Green(
      share: Share(hits: green.count, of: sales), losses: green.share { $0.made < cost - Rounding.allowance })
  }
}
