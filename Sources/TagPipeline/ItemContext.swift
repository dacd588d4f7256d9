/// What is known about an item besides the text on its tag.
public struct ItemContext: Codable, Hashable, Sendable {
  public var garment: String?
  /// A product name or style number; it is preferred to one read from the tag.
  public var style: String?
  public var condition: Condition?
  /// The confidence of the phone's garment classifier, from 0 to 1.
  public var garmentScore: Double?
  /// The confidence of the phone's visual match, from 0 to 1.
  public var visualScore: Double?
  /// The `id` of the item's own listing, which never counts as a comp.
  public var listingID: String?
  /// The day on which the item is priced; by default that of the newest comp.
  public var asOf: Day?
  /// What the item costs the shopper; by default `shopper.cost`.
  public var cost: Double?

  public init(
    garment: String? = nil, style: String? = nil, condition: Condition? = nil, garmentScore: Double? = nil,
    visualScore: Double? = nil, listingID: String? = nil, asOf: Day? = nil, cost: Double? = nil
  ) {
    self.garment = garment
    self.style = style
    self.condition = condition
    self.garmentScore = garmentScore
    self.visualScore = visualScore
    self.listingID = listingID
    self.asOf = asOf
    self.cost = cost
  }
}
