import Datasets
import Foundation
import TagPipeline
import TestSupport
import Testing

@Suite struct SelfPricingTests {
  /// A market of a few large brands and many small ones, with round prices, and 200 of its sales as samples.
  private struct Market {
    var comps: [Comp] = []
    var samples: [Sample] = []

    init(seed: UInt64) {
      var random = TestRandom(seed: seed)
      for number in 0..<2000 {
        let brand = "Maker \(Int(pow(60, Double.random(in: 0..<1, using: &random))))"
        let price = (8 * pow(12, Double.random(in: 0..<1, using: &random))).rounded()
        let title = "\(brand) model \(Int.random(in: 0..<30, using: &random))"
        comps.append(
          Comp(
            id: "\(number)", title: title, brand: brand, garment: random.pick(["tee", "coat"]), price: price))
      }
      samples = comps.prefix(200).enumerated().map { row, comp in
        var sample = Sample(id: "s\(row)")
        sample.row = row + 2
        sample.labels[.brand] = comp.brand
        sample.item = ItemContext(garment: comp.garment, listingID: comp.id)
        sample.price = comp.price
        return sample
      }
    }

    var renamedComps: [Comp] {
      zip(9000..., comps).map { number, comp in
        var renamed = comp
        renamed.id = "\(number)"
        return renamed
      }
    }

    mutating func dropListingIDs() {
      for index in samples.indices { samples[index].item.listingID = nil }
    }

    func check() throws {
      try SelfPricing(Pipeline(catalog: Catalog(entries: []), comps: comps), runDay: nil).check(
        samples, file: "l")
    }
  }

  @Test(arguments: 0..<5 as Range<UInt64>)
  func aCleanDatasetPasses(seed: UInt64) throws {
    var market = Market(seed: seed)
    try market.check()
    market.comps = market.comps.enumerated().filter { $0.offset % 2 == 0 }.map(\.element)
    try market.check()
    market.comps.removeFirst(100)
    try market.check()
    market.dropListingIDs()
    try market.check()
  }

  @Test(arguments: 0..<5 as Range<UInt64>)
  func eachKindOfLeakIsRefused(seed: UInt64) {
    let clean = Market(seed: seed)
    var (renamed, doubled, unnamed) = (clean, clean, clean)
    renamed.comps = clean.renamedComps
    doubled.comps += clean.renamedComps
    unnamed.dropListingIDs()
    for (market, cause) in [
      (renamed, "matches no comp"), (doubled, "again under other ids"), (unnamed, "no listing_id"),
    ] {
      #expect { try market.check() } throws: { "\($0)".contains(cause) }
    }
  }

  @Test func oneListingUnderALongerIDIsEnough() {
    var market = Market(seed: 0)
    market.samples[0].item.listingID = "m123456"
    market.comps[0].id = "mercari-m123456"
    #expect { try market.check() } throws: { "\($0)".contains("row 2") }
  }

  @Test(
    arguments: [
      (nil, nil, "2026-03-09"), (nil, "2026-03-31", "2026-03-09"), (nil, "2026-02-01", "2026-02-01"),
      ("2026-03-20", nil, "2026-03-10"), ("2026-03-05", "2026-02-01", "2026-03-05"),
    ] as [(String?, String?, String)])
  func noLaterCompPricesASale(own: String?, run: String?, expected: String) {
    var sample = Sample(id: "a")
    sample.saleDay = Day(iso: "2026-03-10")
    sample.item.asOf = own.flatMap { Day(iso: $0) }
    #expect(sample.pricingDay(runDay: run.flatMap { Day(iso: $0) }) == Day(iso: expected))
  }
}
