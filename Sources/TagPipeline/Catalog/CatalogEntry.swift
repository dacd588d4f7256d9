/// What a catalog knows of one brand, or what one row adds to that.
public struct CatalogEntry: Codable, Hashable, Sendable {
  public var brand: String
  /// One of `Brand.tiers`; `nil` leaves the tier as it is.
  public var tier: Int?
  /// Other spellings of the brand, which compare as equal to it.
  public var aliases: [String]
  /// Names that only this brand prints, such as Dri-FIT.
  public var productLines: [String]
  public var numbers: [RegisteredNumber]
  /// Numbers that are said to be the brand's, without a source.
  public var unconfirmedNumbers: [RegisteredNumber]
  /// The brand whose house label this is, and whose numbers its tags therefore carry.
  public var parent: String?

  public init(
    brand: String, tier: Int? = nil, aliases: [String] = [], productLines: [String] = [],
    numbers: [RegisteredNumber] = [], unconfirmedNumbers: [RegisteredNumber] = [], parent: String? = nil
  ) {
    self.brand = brand
    self.tier = tier
    self.aliases = aliases
    self.productLines = productLines
    self.numbers = numbers
    self.unconfirmedNumbers = unconfirmedNumbers
    self.parent = parent
  }
}
