import TestSupport
import Testing

@testable import TagPipeline

@Test(arguments: 0..<20 as Range<UInt64>)
func theMatchShareIsThatOfTheKeptComps(seed: UInt64) throws {
  var random = TestRandom(seed: seed)
  let comps = (0..<random.pick([40, 900])).map { number in
    Comp(
      id: "c\(number)", brand: random.pick(["Alpenglow", "Brindlewick"]),
      garment: random.pick(["jacket", "coat", "dress"]),
      price: Double(Int.random(in: 5...30, using: &random)) * random.pick([1, 1, 1, 1, 9]))
  }
  let pipeline = Pipeline(catalog: pricingCatalog, comps: comps)
  var query = PriceQuery(brand: random.pick(["alpenglow", "brindlewick", nil]), listingID: "c0")
  if query.brand == nil || random.chance(0.5) { query.garment = Garment(named: "jacket") }
  let estimate = try #require(pipeline.estimate(for: query))

  let kept = pipeline.estimator.uses(for: query, estimate: estimate).filter { $0.exclusion == nil }
  let matching = kept.count { $0.comp.brand == "Alpenglow" && $0.comp.garment != "dress" }
  let item = TrueItem(brands: ["Alpenglow Outfitters"], garment: "parka", catalog: pricingCatalog)
  #expect(
    pipeline.review(estimate, for: query, against: item)?.matchShare == Double(matching) / Double(kept.count))
}
