/// How sure the app sounds, from most to least.
public enum Band: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
  case high
  case medium
  case low
  case insufficient

  /// Whether the shopper is asked to rescan, or to enter the item by hand.
  public var promptsRescan: Bool { self == .low || self == .insufficient }

  /// Whether an estimate reaches the shopper.
  public var showsPrice: Bool { self != .insufficient }
}

/// The lowest score of each band; 101 closes a band.
public struct BandThresholds: Codable, Hashable, Sendable {
  public var high: Int
  public var medium: Int
  public var low: Int

  public init(high: Int = 80, medium: Int = 55, low: Int = 30) {
    self.high = high
    self.medium = medium
    self.low = low
  }

  /// The band of a score. A result that is not eligible for high is medium at best.
  public func band(for score: Int, isEligibleForHigh: Bool = true) -> Band {
    if score >= high, isEligibleForHigh { return .high }
    if score >= medium { return .medium }
    return score >= low ? .low : .insufficient
  }

  var requirements: [SettingRequirement] {
    let isOrdered = 0 <= low && low <= medium && medium <= high && high <= 101
    return [.init("bands", mustBe: "in the order 0 ≤ low ≤ medium ≤ high ≤ 101", isOrdered)]
  }
}

/// What the high band asks for besides the score.
public struct HighBandSettings: Codable, Hashable, Sendable {
  public var minimumConfirmingSignals = 2
  /// The comps that must be kept, unless the pipeline was made without comps.
  public var minimumComps = 10

  var requirements: [SettingRequirement] { [.notNegative("highBand", self)] }
}
