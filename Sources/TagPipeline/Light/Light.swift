/// What the result card leads with: whether to buy the item.
public enum Light: String, CaseIterable, Codable, Sendable {
  case green
  case yellow
  case red

  /// The word on the card.
  public var title: String {
    switch self {
    case .green: "Good buy"
    case .yellow: "Maybe"
    case .red: "Pass"
    }
  }
}

/// The light for one item, with the figures behind it.
public struct BuyAdvice: Codable, Hashable, Sendable {
  public var light: Light
  /// The platform that leaves the most of the middle price.
  public var platform: String
  /// What the middle price leaves there, less the item's cost.
  public var expectedProfit: Double
}

/// How the score, the sell-through and the expected profit become a light.
public struct LightSettings: Codable, Hashable, Sendable {
  /// The weight of each part in the total.
  public struct Weights: Codable, Hashable, Sendable {
    public var score = 0.25
    public var sellThrough = 0.30
    public var profit = 0.45
  }

  /// The profit part of the total. Without any profit it is 0.
  public struct ProfitPoints: Codable, Hashable, Sendable {
    public var fromTwiceTheMinimum = 100.0
    public var fromTheMinimum = 70.0
    public var aboveZero = 40.0
  }

  public var weights = Weights()
  public var profitPoints = ProfitPoints()
  /// The lowest total of a green light, and of a yellow one.
  public var green = 65.0
  public var yellow = 40.0
  /// A lower score is red, whatever the total.
  public var minimumScore = 30
  /// Likewise where none of the comps has sold.
  public var minimumScoreWithoutSales = 55

  func light(score: Int, sellThrough: Double, profit: Double, minimumProfit: Double) -> Light {
    if score < minimumScore { return .red }
    if sellThrough == 0, score < minimumScoreWithoutSales { return .red }

    let points = points(for: profit, minimum: minimumProfit)
    let sum = weights.score * Double(score) + weights.sellThrough * sellThrough + weights.profit * points
    let total = sum.withoutRoundingError
    if total >= green { return .green }
    return total >= yellow ? .yellow : .red
  }

  private func points(for profit: Double, minimum: Double) -> Double {
    if profit >= 2 * minimum { return profitPoints.fromTwiceTheMinimum }
    if profit >= minimum { return profitPoints.fromTheMinimum }
    return profit > 0 ? profitPoints.aboveZero : 0
  }
}

extension Double {
  /// Rounded to millionths, so that a sum that is exactly on a boundary does not fall just short of it.
  var withoutRoundingError: Double { (self * 1e6).rounded() / 1e6 }
}
