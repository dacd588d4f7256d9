import Foundation
import TagPipeline

/// The brands in circulation, a few of them common and most of them rare, as on a thrift shop's rails.
struct Market: Sendable {
  private static let uncataloguedCount = 12
  private static let uncataloguedShare = 0.08
  /// What the staples gain on a uniform draw from 0 to 1. Those with a known RN come first, as only an RN
  /// opens the high band.
  private static let stapleBoost = 1.3
  private static let numberedStapleBoost = 2.0
  private static let staples = Set(
    """
    Nike, Patagonia, Lululemon, The North Face, Carhartt, Ralph Lauren, Adidas, Free People, Levi's, J.Crew, Gap, \
    Old Navy, Banana Republic, Zara, H&M, Madewell, Columbia, Calvin Klein, Uniqlo, Burberry, Express, Champion
    """.components(separatedBy: ", "))

  /// The fictional brands that go into the dataset's own catalog.
  let addedEntries: [CatalogEntry]
  private let catalogued: [Maker]
  private let uncatalogued: [Maker]

  init(fictionalBrands: Int, seed: Int) {
    let invented = FictionalBrands.entries(count: Self.uncataloguedCount + fictionalBrands, seed: seed)
    uncatalogued = invented.prefix(Self.uncataloguedCount).map {
      Maker($0, source: .uncatalogued, seed: seed)
    }
    addedEntries = Array(invented.dropFirst(Self.uncataloguedCount))
    let makers =
      Catalog.builtIn.entries.map { Maker($0, source: .builtIn, seed: seed) }
      + addedEntries.map { Maker($0, source: .dataset, seed: seed) }
    let ranked = makers.map { (maker: $0, rank: Self.rank(of: $0.entry, seed: seed)) }
    catalogued = ranked.sorted { $0.rank < $1.rank }.map(\.maker)
  }

  /// The lower, the commoner the brand.
  private static func rank(of entry: CatalogEntry, seed: Int) -> Double {
    let draw = Dice(seed: seed, for: "rank \(entry.brand)").uniform(0...1)
    guard staples.contains(entry.brand) else { return draw }
    return draw - (entry.numbers.isEmpty ? stapleBoost : numberedStapleBoost)
  }

  func item(_ dice: Dice) -> Item {
    if dice.chance(Self.uncataloguedShare) { return dice.pick(uncatalogued).item(dice) }
    // Zipf's law with a flattened head: the chance of rank r falls as (r + head)^-1.5.
    let head = 6.0
    let first = pow(head, -0.5)
    let last = pow(Double(catalogued.count) + head, -0.5)
    let rank = Int(pow(dice.uniform(last...first), -2) - head)
    return catalogued[min(max(rank, 0), catalogued.count - 1)].item(dice)
  }
}
