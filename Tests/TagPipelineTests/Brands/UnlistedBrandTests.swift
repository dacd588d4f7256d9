import TagPipeline
import Testing

@Suite struct UnlistedBrandTests {
  private let neckLabel = "QUILLON®\nM\n100% COTTON\nMADE IN PERU\nwww.quillon.com"

  private func photo(_ lines: [TextLine], catalog: Catalog = .builtIn) -> TagInterpretation {
    TagInterpreter(catalog: catalog).interpret(
      Transcript(lines: lines, photoSize: PhotoSize(width: 1200, height: 1600)))
  }

  private func catalog(learning names: String...) -> Catalog {
    Catalog.builtIn.learning(from: names.map { Comp(brand: $0, price: 20) })
  }

  @Test func isClaimedAtTheUnknownTierAndMarked() {
    let tag = TagFixture.text(neckLabel)
    #expect(tag.brand == Brand(name: "Quillon", tier: 5))
    #expect(tag.isBrandListed == false)
    #expect(tag.sourceLines[.brand] == [0])
    #expect(TagFixture.text("PATAGONIA").isBrandListed == true)
    #expect(TagFixture.text("100% COTTON").isBrandListed == nil)
  }

  @Test func canBeSwitchedOff() {
    var settings = BrandSettings()
    settings.claimUnlisted = false
    #expect(TagInterpreter(settings: settings).interpret(Transcript(text: neckLabel)).brand == nil)
  }

  @Test(arguments: [
    ItemContext(), ItemContext(garmentScore: 1), ItemContext(garmentScore: 1, visualScore: 1),
  ])
  func reachesTheLowBandAtMost(item: ItemContext) {
    #expect(Pipeline().appraise(Transcript(text: neckLabel), item: item).band == .low)
  }

  @Test func isPricedFromCompsOfItsName() {
    var config = PipelineConfig()
    config.brand.learnFromComps = false
    let pipeline = Pipeline(
      comps: (20..<32).map { Comp(brand: "quillon", price: Double($0)) }, config: config)
    #expect(pipeline.appraise(Transcript(text: neckLabel)).estimate?.match == .brand)
  }

  @Test func aLabelBeatsThePrintBelowIt() {
    let tag = photo([
      TagFixture.line("QUILLON", height: 20, y: 100), TagFixture.line("MADE IN USA", height: 10, y: 125),
      TagFixture.line("ZORBLAT", height: 300, y: 800),
    ])
    #expect(tag.brand?.name == "Quillon")
  }

  @Test func aPrintAloneIsNoBrand() {
    #expect(photo([TagFixture.line("ZORBLAT", height: 300, y: 800)]).brand == nil)
  }

  @Test func aRowOfCareSymbolsIsNoBrand() {
    let lines = [TagFixture.line("100% WOOL", y: 100), TagFixture.line("WAXO", height: 40, y: 150)]
    #expect(photo(lines).brand == nil)
  }

  @Test func aCroppedPrintingGivesWayToTheWholeName() {
    let tag = photo([
      TagFixture.line("QUILL", height: 40, y: 100), TagFixture.line("100% WOOL", y: 150),
      TagFixture.line("QUILLON", height: 30, y: 200),
    ])
    #expect(tag.brand?.name == "Quillon")
  }

  @Test func aStackedNameIsJoinedPastAScrap() {
    let tag = photo([
      TagFixture.line("WREN", height: 40, y: 100), TagFixture.line("0", height: 6, x: 200, y: 120),
      TagFixture.line("VALE", height: 36, y: 150), TagFixture.line("100% WOOL", height: 12, y: 200),
    ])
    #expect(tag.brand?.name == "Wren Vale")
    #expect(tag.sourceLines[.brand] == [0, 2])
  }

  @Test func betterEvidenceGivesAHigherSignal() {
    let name = TagFixture.line("QUILLON", height: 30, x: 600, y: 100)
    let wording = TagFixture.line("100% WOOL", height: 12, x: 600, y: 150)
    var doubted = name
    doubted.characterConfidences = [100, 100, 85, 100, 100, 100, 100]
    let signals = [
      photo([name, wording], catalog: catalog(learning: "Quillon")), photo([name, wording]),
      photo([doubted, wording]),
      photo([name]),
    ].map(\.textSignal)
    #expect(signals[0] > signals[1] && signals[1] > max(signals[2], signals[3]), "\(signals)")
    #expect(signals[3] > 0)
  }

  @Test func aLearnedNameMendsAMisreadLetter() {
    let tag = photo([TagFixture.line("QUILL0N", y: 100)], catalog: catalog(learning: "Quillon"))
    #expect(tag.brand?.name == "Quillon")
    #expect(tag.isBrandListed == true)
  }

  @Test func aLearnedWordInASentenceIsNoBrand() {
    let tag = photo(
      [TagFixture.line("DRY AWAY FROM SUNSHINE", y: 100)], catalog: catalog(learning: "Sunshine"))
    #expect(tag.brand == nil)
  }

  @Test func aListedNameBeatsALearnedOne() {
    let lines = [TagFixture.line("Quillon", y: 100), TagFixture.line("PATAGONIA", y: 130)]
    #expect(photo(lines, catalog: catalog(learning: "Quillon")).brand?.name == "Patagonia")
  }
}
