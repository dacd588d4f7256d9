/// A marketplace, and what selling there costs.
public struct Platform: Codable, Hashable, Sendable {
  /// A fee that replaces the usual one on small sales.
  public struct FlatFee: Codable, Hashable, Sendable {
    public var upToPrice: Double
    public var fee: Double
  }

  public var name: String
  /// The platform's share of the price.
  public var feeShare: Double
  public var fixedFee = 0.0
  public var flatFee: FlatFee?
  public var sellerPaysShipping = true

  /// What a sale leaves the seller, after the fee and any shipping.
  func proceeds(of price: Double, shipping: Double) -> Double {
    var fee = price * feeShare + fixedFee
    if let flatFee, price <= flatFee.upToPrice { fee = flatFee.fee }
    return (price - fee - (sellerPaysShipping ? shipping : 0)).withoutRoundingError
  }
}

/// What it costs to post each kind of garment.
public struct ShippingRates: Codable, Hashable, Sendable {
  /// A model sees only the family, so its `outerwear` counts as a coat.
  private static let coatNames: Set = ["coat", "jacket", "blazer", "suit", "outerwear", "anorak", "overcoat"]
  private static let accessoryNames: Set = ["belt", "scarf"]

  public var shoes = 12.0
  /// Coats, jackets and suits.
  public var coats = 15.0
  /// Hats, belts and scarves.
  public var accessories = 5.0
  public var other = 7.5

  package func rate(for garment: String?) -> Double {
    guard let garment, let family = GarmentFamily(label: garment) else { return other }
    if family.name == "shoes" { return shoes }
    if family.name == "hat" { return accessories }

    let words = Words(garment)
    let name = Garment(inTitle: words)?.name ?? words.joined
    if Self.coatNames.contains(name) { return coats }
    return Self.accessoryNames.contains(name) ? accessories : other
  }
}
