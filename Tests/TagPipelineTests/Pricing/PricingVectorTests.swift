import Foundation
import TestSupport
import Testing

@testable import TagPipeline

private struct PricingCase: Decodable {
  struct Query: Decodable { var size, condition: String, tier: Int, match: Double }
  struct Listing: Decodable {
    var title, size, condition: String
    var status: Comp.Status, price: Double, age: Int?, quantity: Int
  }
  struct Expected: Decodable, Equatable {
    var priceBasis: PriceBasis, compCount: Int, priceLow, priceMid, priceHigh: Double, pricingScore: Int
  }

  var query: Query
  var comps: [Listing]
  var expected: Expected?
}

@Test func everyPricingVectorHolds() throws {
  let file = Repository.file("Tests/TagPipelineTests/Fixtures/pricing.jsonl")
  let lines = try Data(contentsOf: file).split(separator: 0x0A)
  let decoder = JSONDecoder()
  decoder.keyDecodingStrategy = .convertFromSnakeCase
  let today = try #require(Day(iso: "2026-06-30"))
  #expect(lines.count == 60)

  for (number, line) in lines.enumerated() {
    let vector = try decoder.decode(PricingCase.self, from: line)
    let comps = vector.comps.map { listing in
      Comp(
        title: listing.title, brand: "Alpenglow", garment: "jacket", size: listing.size,
        condition: Condition(listing.condition), status: listing.status, price: listing.price,
        date: listing.age.map { today.advanced(by: -$0) }, quantity: listing.quantity)
    }
    var config = PipelineConfig()
    config.pricingScore.matchQuality.garment = vector.query.match
    let query = PriceQuery(
      brand: "alpenglow", tier: vector.query.tier, garment: Garment(named: "jacket"),
      size: SizeStep(vector.query.size), condition: Condition(vector.query.condition), asOf: today)
    let actual = Estimator(comps: comps, catalog: pricingCatalog, config: config).estimate(for: query).map {
      PricingCase.Expected(
        priceBasis: $0.basis, compCount: $0.compCount, priceLow: $0.range.low, priceMid: $0.range.middle,
        priceHigh: $0.range.high, pricingScore: $0.score)
    }
    #expect(actual == vector.expected, "line \(number + 1)")
  }
}
