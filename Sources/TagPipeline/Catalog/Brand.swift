/// A brand as the catalog names it.
public struct Brand: Codable, Hashable, Sendable {
  /// The tiers, from luxury (1) to unknown (5).
  public static let tiers = 1...5
  /// The tier of a brand for which the catalog gives none.
  public static let unknownTier = tiers.upperBound

  public var name: String
  /// The brand's place in `tiers`.
  public var tier: Int

  public init(name: String, tier: Int = Brand.unknownTier) {
    self.name = name
    self.tier = tier
  }
}
