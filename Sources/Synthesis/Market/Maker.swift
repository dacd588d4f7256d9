import TagPipeline

/// A brand as the generated market knows it: what it makes, and what that fetches.
struct Maker: Sendable {
  /// Which catalog, if any, holds the brand.
  enum Source: String {
    case builtIn = "built-in catalog"
    case dataset = "dataset catalog"
    case uncatalogued = "no catalog"
  }

  /// One style of one garment.
  struct Product {
    let garment: GarmentKind
    let style: String
    let typicalPrice: Double
  }

  private static let priceByTier = [1: 150.0, 2: 44, 3: 25, 4: 13]
  private static let priceWithoutTier = 18.0
  private static let lowestPrice = 3.0
  // Standard deviations of the logarithm of a price.
  private static let spreadOfBrands = 0.2
  private static let spreadOfProducts = 0.12
  private static let spreadsOfItems = 0.1...0.38
  private static let productCounts = 2...3
  private static let styleNumbers = 10_000...99_999
  /// Each condition with what it does to the price, and how common it is.
  private static let conditions: [(option: (condition: Condition, priceFactor: Double), weight: Int)] = [
    ((.newWithTags, 1.25), 1),
    ((.newWithoutTags, 1.12), 1),
    ((.excellent, 1), 4),
    ((.good, 0.9), 5),
    ((.fair, 0.72), 1),
  ]

  let entry: CatalogEntry
  let source: Source
  let products: [Product]
  /// How widely the brand's prices scatter, as the standard deviation of their logarithm.
  private let spread: Double

  init(_ entry: CatalogEntry, source: Source, seed: Int) {
    let dice = Dice(seed: seed, for: "maker \(entry.brand)")
    let tierPrice = entry.tier.flatMap { Self.priceByTier[$0] } ?? Self.priceWithoutTier
    let level = tierPrice * dice.factor(spread: Self.spreadOfBrands)
    self.entry = entry
    self.source = source
    spread = dice.uniform(Self.spreadsOfItems)
    products = (0..<dice.roll(Self.productCounts)).map { _ in
      let garment = dice.pick(GarmentKind.all)
      let price = level * garment.priceFactor * dice.factor(spread: Self.spreadOfProducts)
      return Product(garment: garment, style: String(dice.roll(Self.styleNumbers)), typicalPrice: price)
    }
  }

  /// One item for sale. Samples and comps are both drawn here, so comps predict a sample's price but not exactly.
  func item(_ dice: Dice) -> Item {
    let product = dice.pick(products)
    let (condition, priceFactor) = dice.pick(weighted: Self.conditions)
    let worth = product.typicalPrice * priceFactor * dice.factor(spread: spread)
    let price = max(Self.lowestPrice, worth.rounded())
    return Item(
      maker: self, product: product, size: product.garment.sizing.size(dice), condition: condition,
      price: price)
  }
}

/// One piece of clothing, and what it sold for.
struct Item: Sendable {
  let maker: Maker
  let product: Maker.Product
  let size: PrintedSize
  let condition: Condition
  let price: Double
}
