import Testing

@testable import TagPipeline

@Suite struct TitleCompTests {
  private func comps(_ titles: [String], brand: String? = nil) -> [Comp] {
    titles.map { Comp(title: $0, brand: brand, price: 20) }
  }

  /// The titles of the brand's comps that no word rules out.
  private func titles(of brand: String, in comps: [Comp], catalog: Catalog = .builtIn) -> [String?] {
    let index = CompIndex(comps, catalog: catalog, settings: CompSettings())
    return index.listings(.brand(brand)).filter { $0.exclusion == nil }.map { comps[Int($0.compIndex)].title }
  }

  @Test func lookAlikesAndChainLinesMoveNoPrice() {
    let sales = [
      ("Missoni wool cardigan 42", 140.0), ("Missoni knit cardigan 44", 160),
      ("Missoni long cardigan 40", 180),
      ("Missoni for Target zigzag cardigan M", 18), ("Missoni style cardigan", 20),
      ("Missoni dupe cardigan", 22),
    ]
    let pipeline = Pipeline(comps: sales.map { Comp(title: $0, price: $1) })
    let appraisal = pipeline.appraise(Transcript(text: "MISSONI"), item: ItemContext(garment: "cardigan"))
    #expect(appraisal.estimate?.range == PriceRange(low: 140, middle: 160, high: 180))
  }

  @Test func theTitleOverrulesASellersBrandColumn() {
    let filed = comps(
      [
        "Missoni for Target scarf", "Missoni inspired scarf", "Replica scarf", "Scarf like new",
        "Gucci style scarf",
      ],
      brand: "Missoni")
    #expect(titles(of: "missoni", in: filed) == ["Scarf like new", "Gucci style scarf"])
  }

  @Test func debrisInABrandColumnLosesNoComp() {
    #expect(titles(of: "hm", in: comps(["dress"], brand: "H&amp;M")) == ["dress"])
  }

  @Test(arguments: [
    "Broken-In pants 32", "khaki pants no stain or hole", "stain release pants 34", "stain-resistant chinos",
    "pants, no holes, rips or stain", "pants without any visible stain", "not damaged", "free of stain",
    "never broken zip", "broken twill jeans", "tee, bundle & save", "a lot of stretch", "stain free",
  ])
  func aDamageWordThatIsNoneDropsNothing(title: String) {
    #expect(titles(of: "jcrew", in: comps([title], brand: "J.Crew")) == [title])
  }

  @Test(arguments: [
    "pants with stain", "no holes, small stain", "no holes, stain on cuff", "no tags, stain", "broken zip",
    "zipper broken in back", "no stain but broken zip", "lot of 3 tees", "sold as-is", "tee bundle",
    "small stain, free shipping", "not worn, damaged",
  ])
  func damageIsStillDropped(title: String) {
    #expect(titles(of: "jcrew", in: comps([title], brand: "J.Crew")) == [])
  }

  @Test func damageAtTheEndOfAVeryLongTitleIsStillDropped() {
    let title = String(repeating: "soft ", count: 1000) + "damaged"
    #expect(titles(of: "jcrew", in: comps([title], brand: "J.Crew")) == [])
  }

  @Test func aWordOfTheBrandsNameDropsNothing() {
    #expect(
      titles(of: "lot29", in: comps(["Lot 29 tee", "Lot 29 tee lot"], brand: "Lot 29")) == ["Lot 29 tee"])
  }

  @Test func aLearnedNameMatchesTitlesOnlyWhereItMeansTheBrand() {
    let all =
      comps(["dress"], brand: "Wish") + comps(["Wish you were here tee", "Wish tank"], brand: "Nike")
      + comps(["Quillon dress", "Quillon top", "Quillon skirt"], brand: "Quillon")
      + comps(["top"], brand: "Marlowe") + comps(["skirt"], brand: "Maxi")
      + comps([
        "Wish upon a star tee", "Zebra Quillon dress", "Red Marlowe top", "I love Marlowe tee", "Maxi dress",
      ])
    let catalog = Catalog.builtIn.learning(from: all)
    #expect(titles(of: "wish", in: all, catalog: catalog) == ["dress"])
    #expect(titles(of: "quillon", in: all, catalog: catalog).last == "Zebra Quillon dress")
    #expect(titles(of: "marlowe", in: all, catalog: catalog) == ["top", "Red Marlowe top"])
    #expect(titles(of: "maxi", in: all, catalog: catalog) == ["skirt"])
  }

  @Test func anUnlistedBrandHasTheCompsOfItsName() {
    let all =
      comps(["skirt"], brand: "Wren & Juniper")
      + comps(["Wren Juniper dress", "NWT WrenJuniper top", "Wren Juniper dupe", "Wren top", "Summer dress"])
    #expect(titles(of: "wrenjuniper", in: all) == ["skirt", "Wren Juniper dress", "NWT WrenJuniper top"])
    #expect(titles(of: "summer", in: all) == [])
  }
}
