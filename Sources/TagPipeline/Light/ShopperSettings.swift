/// What a shopper pays, wants to make and loses in fees: the rules of the buy light.
public struct ShopperSettings: Codable, Hashable, Sendable {
  /// The currency of every amount here. Prices in any other get no light.
  public var currency = "USD"
  /// What an item costs, where its own cost is not known.
  public var cost = 7.0
  /// The profit that makes a purchase worth the trouble.
  public var minimumProfit = 10.0
  /// Stands in for the sell-through where the comps hold no active listing at all.
  public var assumedSellThrough = 50.0
  /// A tie between platforms goes to the first.
  public var platforms = [
    Platform(name: "eBay", feeShare: 0.1325, fixedFee: 0.30),
    Platform(
      name: "Poshmark", feeShare: 0.20, flatFee: .init(upToPrice: 15, fee: 2.95), sellerPaysShipping: false),
    Platform(name: "Mercari", feeShare: 0.10),
    Platform(name: "Depop", feeShare: 0.033, fixedFee: 0.45),
    Platform(name: "Whatnot", feeShare: 0.08),
  ]
  public var shipping = ShippingRates()
  public var light = LightSettings()

  /// The app's defaults.
  public init() {}

  /// The light for an item whose shown price has this middle; `nil` only when there are no platforms.
  ///
  /// - Parameters:
  ///   - price: The middle of the price that is shown.
  ///   - garment: The kind of garment, which decides the shipping.
  ///   - score: The confidence score, from 0 to 100.
  ///   - sellThrough: The percentage of the comps that sold, if it is known.
  ///   - cost: What this item costs, if it is known.
  /// - Returns: The light, the best platform and the expected profit.
  public func advice(price: Double, garment: String?, score: Int, sellThrough: Double?, cost: Double?)
    -> BuyAdvice?
  {
    let shipping = shipping.rate(for: garment)
    guard let platform = bestPlatform(for: price, shipping: shipping) else { return nil }
    let profit = profit(at: price, on: platform, shipping: shipping, cost: cost)
    return BuyAdvice(
      light: light(score: score, sellThrough: sellThrough, expectedProfit: profit), platform: platform.name,
      expectedProfit: profit)
  }

  package func light(score: Int, sellThrough: Double?, expectedProfit: Double) -> Light {
    light.light(
      score: score, sellThrough: sellThrough ?? assumedSellThrough, profit: expectedProfit,
      minimumProfit: minimumProfit)
  }

  package func bestPlatform(for price: Double, shipping: Double) -> Platform? {
    // Of equal elements, `max` keeps the first.
    platforms.max {
      $0.proceeds(of: price, shipping: shipping) < $1.proceeds(of: price, shipping: shipping)
    }
  }

  package func profit(at price: Double, on platform: Platform, shipping: Double, cost: Double?)
    -> Double
  {
    let proceeds = platform.proceeds(of: price, shipping: shipping)
    return (proceeds - (cost ?? self.cost)).withoutRoundingError
  }

  var requirements: [SettingRequirement] {
    let isCurrencyCode = currency.count == 3 && currency.allSatisfy { $0.isASCII && $0.isUppercase }
    let arePlatformsSound = !platforms.isEmpty && platforms.allSatisfy { $0.feeShare <= 1 }
    return [
      .notNegative("shopper", self),
      .init("shopper.currency", mustBe: "a code in capitals, such as USD", isCurrencyCode),
      .within("shopper.assumedSellThrough", assumedSellThrough, 0...100),
      .init("shopper.platforms", mustBe: "one or more, each with a feeShare from 0 to 1", arePlatformsSound),
      .shares("shopper.light.weights", light.weights),
      .init("shopper.light", mustBe: "in the order yellow ≤ green", light.yellow <= light.green),
    ]
  }
}
