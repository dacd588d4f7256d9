import DatasetCare
import Datasets
import TagPipeline
import TestSupport
import Testing

@Suite struct BackTestTests {
  private func sales(seed: UInt64, isDated: Bool = true) throws -> [Comp] {
    var random = TestRandom(seed: seed)
    let start = try #require(Day(iso: "2026-01-01"))
    return (0..<200).map { number in
      Comp(
        id: "s\(number)", title: random.pick(["Patagonia jacket", "Nike tee"]),
        price: Double(Int.random(in: 10...90, using: &random)),
        date: isDated ? start.advanced(by: Int.random(in: 0..<20, using: &random)) : nil)
    }
  }

  private func dataset(of sales: [Comp]) throws -> (samples: [Sample], comps: [Comp]) {
    let scratch = try Scratch()
    try BackTest(sales).write(
      labels: scratch["labels.csv"], comps: scratch["comps.csv"], currency: .usDollar, isSynthetic: false)
    return (try Dataset(at: scratch.url).samples, try CompsFile.read(scratch["comps.csv"]).comps)
  }

  private func estimates(of sales: [Comp], upTo last: Day) throws -> [String: PriceEstimate?] {
    let (samples, comps) = try dataset(of: sales)
    let pipeline = Pipeline(comps: comps)
    let pairs = samples.filter { $0.saleDay ?? last <= last }.map { sample in
      var item = sample.item
      item.asOf = sample.pricingDay(runDay: nil)
      return (sample.id, pipeline.appraise(Transcript(text: sample.text ?? ""), item: item).estimate)
    }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  @Test func splitsWholeDaysInOrderOfTime() throws {
    let samples = try dataset(of: sales(seed: 0)).samples
    let days = ["tuning", "validation", "holdout"].map { name in
      samples.filter { $0.split == name }.compactMap(\.saleDay)
    }
    #expect(days.map(\.count).reduce(0, +) == 200)
    #expect(try #require(days[0].max()) < #require(days[1].min()))
    #expect(try #require(days[1].max()) < #require(days[2].min()))
    #expect(
      Set(samples.map { [$0.text, $0.item.garment] }) == [["PATAGONIA", "jacket"], ["NIKE", "t shirt"]])
  }

  @Test(arguments: 0..<3 as Range<UInt64>)
  func changingALaterSaleChangesNoEarlierEstimate(seed: UInt64) throws {
    let original = try sales(seed: seed)
    let day = try #require(Day(iso: "2026-01-12"))
    let changed = original.map { sale in
      var sale = sale
      if sale.date ?? day >= day { sale.price *= 3 }
      return sale
    }
    let before = try estimates(of: original, upTo: day)
    #expect(before.values.count { $0 != nil } > 50)
    #expect(try estimates(of: changed, upTo: day).mapValues { $0?.range } == before.mapValues { $0?.range })
    let next = day.advanced(by: 1)
    #expect(try estimates(of: changed, upTo: next) != estimates(of: original, upTo: next))
  }

  @Test func withoutDatesTheHoldoutPricesNothingAndNoSalePricesItself() throws {
    let (samples, comps) = try dataset(of: sales(seed: 0, isDated: false))
    let others = samples.filter { $0.split != "holdout" }
    #expect((140...180).contains(others.count))
    #expect(comps.map(\.id) == others.map(\.item.listingID))
  }
}
