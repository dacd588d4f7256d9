import TagPipeline

/// Invents brands that the built-in catalog does not hold, by name or by number.
enum FictionalBrands {
  private static let starts = words(
    """
    Al Ar Bel Bran Cal Cor Dal Dov El Es Fal Fen Gar Glen Hal Hol Is Jor Kel Kir Lan Lor Mar Mel Nor Ol Or Pel \
    Quen Ral Ros Sal Sor Tal Tor Ul Val Ver Wen Wyn Yar Zel
    """)
  private static let middles = words("a e i o an en ar or iv ul em ith")
  private static let ends = words(
    """
    beck bourne brook cott dale dene fell ford garth haven holt hurst lund mere mont quist ridge stead thorne \
    vale vane wick wold wyth
    """)
  private static let trades = words("Supply Atelier Outfitters Knitwear Mills Goods")
  /// Far above the numbers that have been issued, so that none is a real company's.
  private static let firstNumber = 900_000
  /// Each brand draws its number from a block of its own.
  private static let numbersInBlock = 9
  private static let shareWithTrade = 0.3
  private static let tiers = [(option: 1, weight: 1), (2, 3), (3, 4), (4, 2)]

  /// Up to `count` entries; the syllables give about 12,000.
  static func entries(count: Int, seed: Int) -> [CatalogEntry] {
    let dice = Dice(seed: seed, for: "fictional brands")
    var stems = starts.flatMap { start in middles.flatMap { middle in ends.map { start + middle + $0 } } }
    var entries: [CatalogEntry] = []
    while entries.count < count, !stems.isEmpty {
      stems.swapAt(dice.roll(0...stems.count - 1), stems.count - 1)
      let name = stems.removeLast() + (dice.chance(shareWithTrade) ? " \(dice.pick(trades))" : "")
      guard Catalog.builtIn.brand(inTitle: name) == nil else { continue }
      let block = firstNumber + entries.count * numbersInBlock
      let number = RegisteredNumber("RN \(block + dice.roll(0...numbersInBlock - 1))")
      let tier = dice.pick(weighted: tiers)
      entries.append(CatalogEntry(brand: name, tier: tier, numbers: [number].compactMap(\.self)))
    }
    return entries
  }

  private static func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
}
