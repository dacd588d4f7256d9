import Foundation

/// How the comps behind an estimate become the pricing score.
public struct PricingScoreSettings: Codable, Hashable, Sendable {
  /// The weight of each factor.
  public struct Weights: Codable, Hashable, Sendable {
    public var count = 0.30
    public var consistency = 0.25
    public var brand = 0.15
    public var recency = 0.15
    public var match = 0.15
  }

  /// The match factor, by the query that found the comps.
  public struct MatchQuality: Codable, Hashable, Sendable {
    public var styleConditionAndSize = 1.0
    public var styleAndCondition = 0.85
    public var style = 0.70
    public var garment = 0.50
    public var brand = 0.30
    public var category = 0.15
  }

  public var weights = Weights()
  public var matchQuality = MatchQuality()
  /// The brand factor of tiers 1 to 5.
  public var tierScores = [1.0, 0.90, 0.75, 0.55, 0.30]
  /// The number of comps at which the count factor reaches 1.
  public var fullCount = 30
  /// What consistency loses for each unit of the prices' coefficient of variation.
  public var variationPenalty = 1.2
  /// The age of the newest sale at which recency would reach 0.
  public var recencyDays = 100.0
  /// The least that consistency and recency can be, and the recency of active listings.
  public var floor = 0.1

  /// What the pricing score is made from.
  struct Evidence {
    var count: Int
    var variation: Double
    /// `nil` for an item of no known brand.
    var tier: Int?
    var basis: PriceBasis
    var newestSaleAge: Int?
    var matchQuality: Double
  }

  func factors(for evidence: Evidence) -> [ScoreFactor] {
    let floor = floor.usable(in: 0...1) ?? 0
    let count = min(1, log(Double(evidence.count) + 1) / log(Double(max(fullCount, 1)) + 1))
    let consistency = (1 - variationPenalty * evidence.variation).usable(in: floor...1)
    // No brand counts as the last tier.
    let tier = max(evidence.tier ?? tierScores.count, 1)
    let brand = tierScores.prefix(tier).last
    let saleRecency = evidence.newestSaleAge.flatMap { (1 - Double($0) / recencyDays).usable(in: floor...1) }
    let recency = evidence.basis == .active ? floor : saleRecency
    return [
      ScoreFactor(name: "count", weight: weights.count, value: count),
      ScoreFactor(name: "consistency", weight: weights.consistency, value: consistency),
      ScoreFactor(name: "brand", weight: weights.brand, value: brand),
      ScoreFactor(name: "recency", weight: weights.recency, value: recency),
      ScoreFactor(name: "match", weight: weights.match, value: evidence.matchQuality),
    ]
  }

  var requirements: [SettingRequirement] {
    [
      .notNegative("pricingScore", self),
      .shares("pricingScore.weights", weights),
      .shares("pricingScore.matchQuality", matchQuality),
      .shares("pricingScore.tierScores", tierScores),
      .init(
        "pricingScore.tierScores", mustBe: "five scores, one for each tier",
        tierScores.count == Brand.tiers.count),
      .within("pricingScore.fullCount", fullCount, 1...1_000_000),
      .within("pricingScore.recencyDays", recencyDays, 1...36_500),
      .within("pricingScore.floor", floor, 0...1),
    ]
  }
}
