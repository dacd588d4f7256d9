import Testing

@testable import TagPipeline

@Suite struct ConfidenceTests {
  private let manySales = sales((0..<30).map { 40 + Double($0 % 5) })

  @Test func theWorkedPricingExampleScores88() {
    let evidence = PricingScoreSettings.Evidence(
      count: 22, variation: 0.182, tier: 2, basis: .sold, newestSaleAge: 2, matchQuality: 0.88)
    #expect(PricingScoreSettings().factors(for: evidence).score == 88)
  }

  @Test func absentImageScoresAreLeftOut() {
    #expect(appraise("ALPENGLOW", comps: []).identificationScore == 58)
    #expect(appraise("100% COTTON", comps: []).identificationScore == 0)
    let item = ItemContext(garmentScore: 0.8, visualScore: 0.6)
    #expect(appraise("ALPENGLOW", comps: [], item: item).identificationScore == 62)
  }

  @Test func theScoreIsTheLowerOfTheTwo() {
    let appraisal = appraise(comps: sales([10, 30, 50]))
    #expect(appraisal.identificationScore == 100)
    #expect(appraisal.score == appraisal.estimate?.score)
    #expect(appraisal.score < 60)
  }

  @Test func highNeedsTenCompsUnlessNoneWereSought() {
    #expect(Pipeline().appraise(Transcript(text: "PATAGONIA\nRN 51884")).band == .high)
    #expect(appraise(comps: []).band == .medium)
    #expect(appraise(comps: manySales).band == .high)
    let unpriced = appraise(comps: sales([5]))
    #expect(unpriced.score == 100)
    #expect(unpriced.band == .medium)
    #expect(unpriced.state == .noComps)
  }

  @Test func highNeedsTwoConfirmingSignals() {
    var config = PipelineConfig()
    config.bands = BandThresholds(high: 50, medium: 40, low: 30)
    #expect(appraise("ALPENGLOW", comps: manySales, config: config).band == .medium)
  }

  @Test(arguments: [
    (80, Band.high), (79, .medium), (55, .medium), (54, .low), (30, .low), (29, .insufficient),
  ])
  func bandsStartAtTheirThresholds(score: Int, band: Band) {
    #expect(BandThresholds().band(for: score) == band)
  }

  @Test func theLowBandWidensAndTheInsufficientBandHides() {
    let settings = EstimateSettings()
    let range = PriceRange(low: 5, middle: 40, high: 95)
    #expect(settings.shown(range, in: .medium) == range)
    #expect(settings.shown(range, in: .low) == PriceRange(low: 2, middle: 40, high: 105))
    #expect(settings.shown(range, in: .insufficient) == nil)
  }

  @Test(arguments: [(12.5, 13.0), (99.5, 100), (102.5, 105), (497.4, 495), (504.9, 500), (505, 510)])
  func pricesRoundHalvesUp(price: Double, shown: Double) {
    #expect(EstimateSettings().rounded(price) == shown)
  }

  @Test func theCalibratedFactorWidensTheEnds() {
    var config = PipelineConfig()
    config.estimate.rangeFactors[0].factor = 2
    let estimate = appraise(comps: sales([20, 24, 30]), config: config).estimate
    #expect(estimate?.range == PriceRange(low: 10, middle: 24, high: 60))
    #expect(estimate?.isWide == true)
  }

  @Test func theCardSpeaksAsSurelyAsTheBand() {
    let high = appraise(comps: manySales).card
    #expect(high.title == "Alpenglow jacket")
    #expect(high.priceLine == "Based on 30 recent sales")
    #expect(appraise("ALPENGLOW", comps: manySales).card.title == "Likely an Alpenglow jacket")
    let low = appraise(comps: sales([10, 30, 50]) { $0.status = .active }).card
    #expect(low.title.hasPrefix("This might be"))
    #expect(low.isPriceRough)
    #expect(low.actions.first == "Rescan")
    #expect(low.priceLine == "Based on active listings only — no recent sales found")
    #expect(low.caveats == ["Based on limited data"])
  }

  @Test func aTagWithoutTextHasNoPriceAndSaysSo() {
    let blank = appraise("", comps: manySales)
    #expect(blank.state == .noText)
    #expect(blank.shownPrice == nil)
    #expect(blank.card.priceLine == "Couldn't read the tag")
  }
}
