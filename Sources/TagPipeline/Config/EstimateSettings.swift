/// How the comps kept become a price range.
public struct EstimateSettings: Codable, Hashable, Sendable {
  /// The range and middle from a number of comps on.
  public struct RangeRule: Codable, Hashable, Sendable {
    public var fromComps: Int
    public var lowPercentile: Double
    public var highPercentile: Double
    /// The share of comps left out of the middle at each end.
    public var trim: Double
  }

  /// How far ranges are widened from a number of comps on; `tagbench calibrate` measures it.
  public struct RangeFactor: Codable, Hashable, Sendable {
    public var fromComps: Int
    /// The low is divided by it, and the high multiplied.
    public var factor: Double

    public init(fromComps: Int, factor: Double) {
      self.fromComps = fromComps
      self.factor = factor
    }
  }

  /// The step that prices are rounded to, from a price on.
  public struct RoundingRule: Codable, Hashable, Sendable {
    public var fromPrice: Double
    public var step: Double
  }

  /// Fewer comps than this give no estimate.
  public var minimumComps = 3
  /// Below the first rule's count, the range is minimum to maximum around the plain median.
  public var ranges = [
    RangeRule(fromComps: 5, lowPercentile: 20, highPercentile: 80, trim: 0.10),
    RangeRule(fromComps: 10, lowPercentile: 15, highPercentile: 85, trim: 0.15),
    RangeRule(fromComps: 20, lowPercentile: 10, highPercentile: 90, trim: 0.15),
  ]
  public var rangeFactors = [3, 10, 20].map { RangeFactor(fromComps: $0, factor: 1) }
  public var rounding = [
    RoundingRule(fromPrice: 0, step: 1), RoundingRule(fromPrice: 100, step: 5),
    RoundingRule(fromPrice: 500, step: 10),
  ]
  /// A high above this multiple of the low gets a caveat.
  public var wideRangeMultiple = 5.0
  /// The share of the middle by which the low band's range is widened each way.
  public var lowBandWidening = 0.25
  /// The widened range never starts below this price.
  public var lowBandFloor = 2.0

  /// The price as the app shows it, halves up.
  package func rounded(_ price: Double) -> Double {
    let step = rounding.last { $0.fromPrice <= price }?.step ?? 1
    let rounded = (price / step).roundedHalfUp * step
    // A program can set a step, such as 0, to which nothing can be rounded.
    return rounded.isFinite ? rounded : price
  }

  var requirements: [SettingRequirement] {
    let areRangesSound = ranges.allSatisfy {
      $0.lowPercentile <= $0.highPercentile && $0.highPercentile <= 100 && $0.trim < 0.5
    }
    let areFactorsSound = rangeFactors.allSatisfy { $0.factor >= Self.factorLimits.lowerBound }
    let areStepsSound = rounding.allSatisfy { $0.step >= 0.01 }
    return [
      .notNegative("estimate", self),
      .within("estimate.minimumComps", minimumComps, 1...1_000_000),
      .init(
        "estimate.ranges", mustBe: "in rising order, with low ≤ high ≤ 100 and a trim below 0.5",
        ranges.map(\.fromComps).isRising && areRangesSound),
      .init(
        "estimate.rangeFactors", mustBe: "in rising order, with factors above 0",
        rangeFactors.map(\.fromComps).isRising && areFactorsSound),
      .init(
        "estimate.rounding", mustBe: "in rising order, with steps of 0.01 or more",
        rounding.map(\.fromPrice).isRising && areStepsSound),
    ]
  }
}

extension Array where Element: Comparable {
  fileprivate var isRising: Bool { zip(self, dropFirst()).allSatisfy(<) }
}
