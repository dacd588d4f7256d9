import TestSupport
import Testing

@testable import TagPipeline

@Suite struct CompChoiceTests {
  @Test func takesTheClosestQueryThatGivesAnEstimate() {
    let comps =
      sales([90, 91, 92]) { $0.title = "Alpenglow Summit-Loft fleece" } + sales([50, 51, 52])
      + sales([20, 21, 22]) { $0.garment = "shirt" }
      + sales([7, 8, 9]) {
        $0.brand = nil
        $0.garment = "dress"
      }
    func match(_ text: String, _ garment: String?, style: String? = nil) -> CompMatch? {
      appraise(text, comps: comps, item: ItemContext(garment: garment, style: style)).estimate?.match
    }
    #expect(match("ALPENGLOW", "jacket", style: "summit loft") == .style)
    #expect(match("ALPENGLOW", "Jackets", style: "loft summit") == .garment)
    #expect(match("ALPENGLOW", "dress") == .brand)
    #expect(match("ALPENGLOW", nil) == .brand)
    #expect(match("BRINDLEWICK", "dress") == .category)
    #expect(match("BRINDLEWICK", nil) == nil)
  }

  @Test func findsBrandAndGarmentInTitles() {
    let comps = [10.0, 11, 12].map {
      Comp(title: "ALPENGLOW OUTFITTERS short sleeve shirt dress, M", price: $0)
    }
    #expect(appraise(comps: comps, item: ItemContext(garment: "dress")).estimate?.match == .garment)
    #expect(appraise(comps: comps, item: ItemContext(garment: "shirt")).estimate?.match == .brand)
  }

  @Test func anItemNeverPricesItself() {
    let comps = sales([10, 11, 12, 13]) { $0.id = "m\(Int($0.price))" }
    let estimate = appraise(comps: comps, item: ItemContext(listingID: "m13")).estimate
    #expect(estimate?.range == PriceRange(low: 10, middle: 11, high: 12))
    #expect(estimate?.dropped == [.ownListing: 1])
  }

  @Test func countsAgeFromTheNewestCompUnlessTold() throws {
    let newest = try #require(Day(iso: "2020-06-01"))
    let comps = [0, 1, 90, 91, 92].flatMap { age in sales([20]) { $0.date = newest.advanced(by: -age) } }
    #expect(appraise(comps: comps).estimate?.dropped == [.outOfDate: 2])
    #expect(appraise(comps: comps, item: ItemContext(asOf: newest.advanced(by: -1))).estimate?.compCount == 3)
  }

  @Test func aStyleMatchIsGradedCompByComp() {
    let comps =
      sales([30]) {
        $0.condition = .good
        $0.size = "Medium"
      } + sales([30]) { $0.condition = .good }
      + sales([30])
    let estimate = appraise(
      "ALPENGLOW\nSIZE M", comps: comps, item: ItemContext(style: "Fleece", condition: .good)
    ).estimate
    #expect(abs((estimate?.factors.last?.value ?? 0) - (1 + 0.85 + 0.7) / 3) < 1e-12)
  }

  @Test(arguments: [
    ("8", "9", 1), ("8", "12", 2), ("2XL", "Large", 2), ("OS", "one size", 0), ("M", "8", nil),
  ])
  func countsSizeSteps(a: String, b: String, steps: Int?) throws {
    #expect(try #require(SizeStep(a)).steps(to: #require(SizeStep(b))) == steps)
  }

  @Test(arguments: 0..<40 as Range<UInt64>)
  func anEstimateIsOrderedAccountedForAndFreeOfFileOrder(seed: UInt64) throws {
    var random = TestRandom(seed: seed)
    let comps = (0..<Int.random(in: 12...80, using: &random)).flatMap { _ in
      sales([Double(Int.random(in: 1...30, using: &random)) * random.pick([1, 1, 1, 20])]) {
        $0.condition = random.pick(Condition.allCases)
        $0.status = random.chance(0.8) ? .sold : .active
      }
    }
    let item = ItemContext(garment: "jacket", condition: .good)
    let pipeline = Pipeline(catalog: pricingCatalog, comps: comps)
    let appraisal = pipeline.appraise(Transcript(text: "ALPENGLOW"), item: item)
    let estimate = try #require(appraisal.estimate)
    #expect(estimate.range.contains(estimate.range.middle))
    #expect(estimate.compCount + estimate.dropped.values.reduce(0, +) == comps.count)
    #expect(pipeline.comps(behind: appraisal, item: item).count { $0.weight != nil } == estimate.compCount)
    let shuffled = appraise(comps: comps.shuffled(using: &random), item: item).estimate
    #expect(shuffled?.range == estimate.range)
    #expect(shuffled?.score == estimate.score)
  }
}
