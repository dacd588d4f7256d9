import TagPipeline

extension Comp {
  /// The newest listing's date. It is fixed, so that the clock never changes a dataset.
  private static let lastDay = Day(year: 2025, month: 6, day: 30)

  /// A marketplace listing of `item`. Some are stale, unsold, damaged, bundled or absurdly priced, to give the
  /// pipeline's filters work.
  init(listing item: Item, id: String, dice: Dice) {
    self.init(price: item.price)
    let style = dice.chance(0.7) ? " \(item.product.style)" : ""
    var title = "\(item.maker.entry.brand) \(item.product.garment.name)\(style)"
    switch dice.roll(1...100) {
    case 1...2:
      quantity = dice.roll(2...5)
      price *= Double(quantity)
      title += " lot"
    case 3...4:
      price = (price * 0.35).rounded(.up)
      title += dice.pick([" damaged", " with stain", " as is"])
    case 5:
      price *= 9
    case 6...17:
      status = .active
      price = (price * 1.2).rounded()
    default:
      break
    }
    self.id = id
    self.title = title
    brand = item.maker.entry.brand
    garment = item.product.garment.name
    size = item.size.label
    condition = item.condition
    date = Self.lastDay?.advanced(by: -dice.roll(0...104))
  }
}
