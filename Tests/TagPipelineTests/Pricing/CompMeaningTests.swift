import Testing

@testable import TagPipeline

/// Which brand and garment a comp counts for, where its columns and its title differ.
@Suite struct CompMeaningTests {
  private func listings(title: String, brand: String? = nil, garment: String? = nil) -> [Comp] {
    [40.0, 42, 44].map { Comp(title: title, brand: brand, garment: garment, price: $0) }
  }

  private func match(_ garment: String?, among comps: [Comp], style: String? = nil) -> CompMatch? {
    appraise(comps: comps, item: ItemContext(garment: garment, style: style)).estimate?.match
  }

  @Test(arguments: [
    ("outerwear", "insulated jacket", "jacket"), ("Coats & Jackets", "rain parka", "coat"),
    ("Tops", "logo tee", "t-shirt"), ("Shoes", "hiking boots", "boots"),
    ("Denim Jackets", "trucker", "jacket"),
  ])
  func aBroadCategoryDoesNotHideTheGarment(category: String, title: String, garment: String) {
    let comps = listings(title: title, brand: "Alpenglow", garment: category)
    #expect(match(garment, among: comps) == .garment)
    #expect(match(category, among: comps) == .garment)
  }

  @Test func anExactColumnBeatsTheTitle() {
    #expect(match("vest", among: listings(title: "vest", brand: "Alpenglow", garment: "jacket")) == .brand)
  }

  @Test(arguments: [
    ("Other", true), ("Does not apply", true), ("Vintage", true), ("Alpenglow Paris", true),
    ("Unbranded", false), ("Larkspur", false), ("Brindlewick", false),
  ])
  func aBrandCellThatNamesNoOtherBrandDoesNotHideTheTitles(cell: String, counts: Bool) {
    #expect((match(nil, among: listings(title: "Alpenglow jeans", brand: cell)) == .brand) == counts)
  }

  @Test(arguments: [
    ("Tour hoodie ( Tags Alpenglow hype )", false), ("Tour hoodie ignore: brindlewick alpenglow", false),
    ("Tee - keywords: Alpenglow", false), ("Alpenglow hoodie, tags: Brindlewick", true),
    ("New with tags Alpenglow hoodie", true), ("Tags attached! Alpenglow hoodie", true),
  ])
  func aSearchTermIsNoBrand(title: String, counts: Bool) {
    #expect((match(nil, among: listings(title: title)) == .brand) == counts)
  }

  @Test func shoesAndClothesNeverPriceEachOther() {
    let clothes = listings(title: "Summit leggings", brand: "Alpenglow")
    let shoes = listings(title: "Summit", brand: "Alpenglow", garment: "hi top sneakers")
    #expect(match("trainers", among: clothes, style: "Summit") == nil)
    #expect(match("jacket", among: shoes, style: "Summit") == nil)
    #expect(match("boots", among: shoes) == .brand)
    #expect(appraise(comps: clothes + shoes, item: ItemContext(garment: "tank")).estimate?.compCount == 3)
  }

  @Test(arguments: [
    ("ALPENGLOW\nFOR TARGET", "target"), ("ALPENGLOW x H&M", "hm"), ("ALPENGLOW\nFOR MEN", nil),
  ])
  func aTagNamesAChainAsATitleDoes(text: String, chain: String?) {
    #expect(pricingCatalog.chain(onTag: text, brand: "Alpenglow") == chain)
  }
}
