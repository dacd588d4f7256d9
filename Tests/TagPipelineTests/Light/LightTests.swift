import TagPipeline
import TestSupport
import Testing

/// The light by the written rules alone, in whole numbers so that no boundary depends on rounding.
private struct ReferenceLight {
  static let shipping = [
    "sneakers": 1200, "Boots": 1200, "coat": 1500, "Denim Jacket": 1500, "suit": 1500, "outerwear": 1500,
    "hat": 500,
    "belt": 500, "scarves": 500, "dress": 750, "swimsuit": 750, "jumpsuit": 750, "sweater": 750,
  ]

  var light: Light
  var platform = ""
  /// In ten-thousandths of a cent.
  var profit = Int.min

  init(cents: Int, garment: String, score: Int, sellThrough: Int, costInCents: Int) {
    let cent = 10_000
    let post = (Self.shipping[garment] ?? 750) * cent
    let outgoings = [
      ("eBay", cents * 1325 + 30 * cent + post), ("Poshmark", cents <= 1500 ? 295 * cent : cents * 2000),
      ("Mercari", cents * 1000 + post), ("Depop", cents * 330 + 45 * cent + post),
      ("Whatnot", cents * 800 + post),
    ]
    for (name, amount) in outgoings where (cents - costInCents) * cent - amount > profit {
      platform = name
      profit = (cents - costInCents) * cent - amount
    }
    let part =
      if profit >= 2000 * cent { 100 } else if profit >= 1000 * cent { 70 } else if profit > 0 { 40 } else {
        0
      }
    let total = 25 * score + 30 * sellThrough + 45 * part
    light = if total >= 6500 { .green } else if total >= 4000 { .yellow } else { .red }
    if score < 30 || (sellThrough == 0 && score < 55) { light = .red }
  }
}

struct LightTests {
  private func expectAgreement(cents: Int, garment: String, score: Int, sellThrough: Int, costInCents: Int)
    throws
  {
    let expected = ReferenceLight(
      cents: cents, garment: garment, score: score, sellThrough: sellThrough, costInCents: costInCents)
    let advice = try #require(
      ShopperSettings().advice(
        price: Double(cents) / 100, garment: garment, score: score, sellThrough: Double(sellThrough),
        cost: Double(costInCents) / 100))
    let agrees =
      advice.light == expected.light && advice.platform == expected.platform
      && abs(advice.expectedProfit - Double(expected.profit) / 1e6) < 1e-9
    if !agrees {
      Issue.record("\(cents) \(garment) \(score) \(sellThrough) \(costInCents): \(advice), \(expected)")
    }
  }

  @Test func theExampleOfTheRules() {
    let advice = ShopperSettings().advice(price: 40, garment: nil, score: 60, sellThrough: nil, cost: nil)
    #expect(advice?.light == .green)
    #expect(advice?.platform == "Poshmark")
    #expect(advice?.expectedProfit == 25)
  }

  @Test func randomItemsGetTheReferencesLight() throws {
    var random = TestRandom(seed: 3)
    for _ in 0..<5000 {
      try expectAgreement(
        cents: Int.random(in: 100...random.pick([3000, 30_000]), using: &random),
        garment: random.pick(ReferenceLight.shipping.keys.sorted()),
        score: Int.random(in: 0...100, using: &random),
        sellThrough: Int.random(in: 0...100, using: &random),
        costInCents: Int.random(in: 0...3000, using: &random))
    }
  }

  /// Profits of exactly 0, $10 and $20, and Poshmark's flat fee, at every score, so that each total's edge is met.
  @Test(arguments: [995, 1500, 2125, 3375])
  func eachBoundaryIsWhereTheReferenceHasIt(boundary: Int) throws {
    for cents in boundary - 1...boundary + 1 {
      for score in 0...100 {
        for sellThrough in [0, 1, 25, 45, 50, 70, 100] {
          try expectAgreement(
            cents: cents, garment: "dress", score: score, sellThrough: sellThrough, costInCents: 700)
        }
      }
    }
  }

  @Test func aTieGoesToTheFirstPlatform() {
    var rules = ShopperSettings()
    rules.platforms = [rules.platforms[1], rules.platforms[1]]
    rules.platforms[1].name = "Twin"
    #expect(
      rules.advice(price: 40, garment: nil, score: 60, sellThrough: 50, cost: 7)?.platform == "Poshmark")
  }

  private func appraisal(active: [String], currency: String = "USD") -> Appraisal {
    var comps = (0..<6).map { _ in Comp(brand: "Fernwick", price: 40) }
    for brand in active {
      var listing = Comp(brand: brand, price: 400)
      listing.status = .active
      comps.append(listing)
    }
    let catalog = Catalog(entries: ["Fernwick", "Mossgate"].map { CatalogEntry(brand: $0) })
    return Pipeline(catalog: catalog, comps: comps, currency: currency).appraise(Transcript(text: "FERNWICK"))
  }

  @Test func sellThroughIsCountedAmongTheQuerysComps() {
    #expect(appraisal(active: []).estimate?.sellThrough == nil)
    #expect(appraisal(active: ["Mossgate"]).estimate?.sellThrough == 100)
    #expect(appraisal(active: ["Fernwick", "Fernwick", "Mossgate"]).estimate?.sellThrough == 75)
  }

  @Test func theCardLeadsWithALightOnlyForAShownPriceInTheRulesCurrency() {
    #expect(appraisal(active: []).card.light == "Good buy")
    #expect(appraisal(active: [], currency: "JPY").card.light == nil)
    #expect(Pipeline().appraise(Transcript(text: "PATAGONIA")).advice == nil)
  }
}
