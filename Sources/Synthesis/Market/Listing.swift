import TagPipeline

extension Comp {
  /// The newest listing's date. It is fixed, so that the clock never changes a dataset.
  private static let lastDay = Day(year: 2025, month: 6, day: 30)
  private static let agesInDays = 0...104
  private static let shareNamingStyle = 0.7
  private static let lotSizes = 2...5
  // What a listing costs, as a multiple of its item's worth.
  private static let damagedFactor = 0.35
  private static let absurdFactor = 9.0
  private static let askingFactor = 1.2

  /// A marketplace listing of `item`. Some are stale, unsold, damaged, bundled or absurdly priced, to give the
  /// pipeline's filters work.
  init(listing item: Item, id: String, dice: Dice) {
    self.init(price: item.price)
    let style = dice.chance(Self.shareNamingStyle) ? " \(item.product.style)" : ""
    var title = "\(item.maker.entry.brand) \(item.product.garment.name)\(style)"
    switch dice.roll(1...100) {
    case 1...2:
      quantity = dice.roll(Self.lotSizes)
      price *= Double(quantity)
      title += " lot"
    case 3...4:
      price = (price * Self.damagedFactor).rounded(.up)
      title += dice.pick([" damaged", " with stain", " as is"])
    case 5:
      price *= Self.absurdFactor
    case 6...17:
      status = .active
      price = (price * Self.askingFactor).rounded()
    default:
      break
    }
    self.id = id
    self.title = title
    brand = item.maker.entry.brand
    garment = item.product.garment.name
    size = item.size.label
    condition = item.condition
    date = Self.lastDay?.advanced(by: -dice.roll(Self.agesInDays))
  }
}
