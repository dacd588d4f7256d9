import TestSupport
import Testing

@testable import TagPipeline

@Suite struct TitleBrandTests {
  private func brand(_ title: String) -> String? { Catalog.builtIn.brand(inTitle: title)?.name.folded }

  @Test(arguments: [
    "Lululemon dupe soft leggings M", "Soft leggings, not Lululemon, size S",
    "Unbranded leggings like Lululemon",
    "Lululemon style flare leggings", "Lululemon-inspired pocket leggings", "Replica Lululemon leggings L",
    "Lululemon Align leggings DUPE", "Fleece similar to Patagonia", "Bag inspired by Gucci",
    "Fake Gucci belt",
    "Gucci belt (fake)", "Burberry look-alike scarf", "Chanel-esque tweed jacket", "Knock off Nike hoodie",
    "Joggers not Nike or Adidas", "Boho dress, Free People for exposure", "Patagonia type fleece",
    "Leggings compare to Lululemon", "Non-Nike running shorts", "Carhartt like work jacket",
    "Faux Burberry scarf",
    "Gucci tee not authentic", "Bootleg Nike sweatshirt", "Maxi dress Anthropologie vibes",
    "Belt, not a Gucci", "Not real Gucci belt", "Gucci (inspired) belt", "Leggings with Lululemon feel",
  ])
  func aLookAlikeHasNoBrand(title: String) { #expect(brand(title) == nil) }

  @Test(arguments: [
    ("Lululemon like new leggings", "lululemon"), ("Like new Lululemon leggings", "lululemon"),
    ("Levi's style 501 jeans", "levis"), ("Lululemon style #W5CTCS", "lululemon"),
    ("Zara vintage inspired dress", "zara"), ("Zara Chanel style jacket", "zara"),
    ("Zara fake fur coat", "zara"),
    ("Gucci belt, not a replica", "gucci"), ("Gucci belt not fake or replica", "gucci"),
    ("Nike replica jersey", "nike"), ("Not a fake Gucci belt", "gucci"), ("Zara coat, not real fur", "zara"),
    ("Levi's bootleg jeans", "levis"), ("Levi's Type III jacket", "levis"),
    ("Old Navy leggings, Lululemon dupe", "oldnavy"), ("Old Navy dupe for Lululemon", "oldnavy"),
    ("Patagonia fleece not worn", "patagonia"), ("Nike not Adidas", "nike"),
    ("Zara inspired by Chanel", "zara"),
    ("Dri-FIT Under Armour top", "underarmour"),
  ])
  func aComparisonLeavesTheRealBrand(title: String, name: String) { #expect(brand(title) == name) }

  @Test(arguments: [
    ("Missoni for Target zigzag cardigan M", "target"), ("Target x Missoni scarf", "target"),
    ("Missoni cardigan for Target", "target"), ("Lilly Pulitzer Target dress", "target"),
    ("Balmain x H&M blazer", "hm"), ("H&M Versace dress", "hm"), ("Marni Uniqlo collab coat", "uniqlo"),
    ("Mossimo for Target tee", "mossimo"), ("Missoni dress for women", "missoni"),
    ("Champion hoodie from Target", "champion"), ("Gucci x Adidas jacket", "gucci"),
  ])
  func aLineForAChainIsTheChains(title: String, name: String) { #expect(brand(title) == name) }

  @Test(arguments: [
    "Mother of the bride dress navy 14", "Mother of pearl button blouse", "Mother's Day tee",
    "Columbia University hoodie L", "University of British Columbia hoodie", "Arizona State sweatshirt",
    "Limited edition tee", "Express shipping maxi dress", "Black Justice League tee", "Guess who tee",
    "Boss lady sweatshirt", "Black polo shirt", "100% mulberry silk blouse", "Floral dress next day delivery",
    "Super Bowl champion tee", "HOT PINK dress", "Arrow print tunic", "Proud mother tee",
    "Curious George tee", "Jeans with express shipping",
  ])
  func anOrdinaryWordInAnotherSenseIsNoBrand(title: String) { #expect(brand(title) == nil) }

  @Test(arguments: [
    ("Grey Diesel jeans slim", "diesel"), ("31x30 Diesel bootcut jeans", "diesel"),
    ("Vtg 90s Diesel jeans", "diesel"), ("Size M navy wool Theory blazer", "theory"),
    ("Brand new! XL Columbia fleece", "columbia"), ("Zebra cardigan by Express", "express"),
    ("Skinny jeans Guess 28", "guess"), ("Champion University of Michigan hoodie", "champion"),
    ("Columbia University Nike hoodie", "nike"), ("W32 L30 Lee jeans", "lee"), ("Y2K Bebe top", "bebe"),
    ("Cheetah Express tank top", "express"), ("Keyhole blouse express", "express"),
    ("Campus PINK hoodie", "pink"),
    ("Banana leaf H&M sarong", "hm"), ("2Nike pro shorts", "nike"), ("Pre-OwnedH&M dress", "hm"),
    ("LuLaRoe Irma", "lularoe"),
  ])
  func anOrdinaryWordWhereSellersPutABrandIsOne(title: String, name: String) { #expect(brand(title) == name) }

  @Test(arguments: [
    ("H&amp;M wrap dress", "H&M wrap dress"), ("H&amp;amp;M", "H&M"), ("H&AMP;M", "H&M"), ("H&#38;M", "H&M"),
    ("Levi&#x27;s", "Levi's"), ("Levi&rsquo;s&nbsp;501", "Levi's 501"), ("Herm&egrave;s", "Hermès"),
    ("H\\u0026M", "H&M"), ("H%26M%20top", "H&M top"),
    ("New ListingH&M knit dress", "H&M knit dress"), ("SPONSOREDNEW LISTING Gap tee", "Gap tee"),
    ("Gap teeOpens in a new window or tab", "Gap tee"), ("<b>Gap</b>tee", "Gap tee"),
    (" New Listing Ga\u{200B}p ", "Gap"),
    ("Châtelaine", "Châtelaine"), ("A&F; <3 R&B; 50% off", "A&F; <3 R&B; 50% off"),
  ])
  func debrisIsRemoved(text: String, typed: String) { #expect(Debris.removed(from: text) == typed) }

  @Test(arguments: 0..<20 as Range<UInt64>)
  func anyTitleGivesACatalogBrandOrNone(seed: UInt64) {
    var random = TestRandom(seed: seed)
    let pieces = [
      "Nike", "Guess", "Missoni", "Target", "for", "x", "not", "or", "like", "style", "fake", "of", "stain",
      "no",
      "&", "&#", ";", "-", " ", " ", " ", "'", "\\u", "%", "<", ">", "9", "é", "\u{301}", "Ã", "服",
      "New Listing",
    ]
    for _ in 0..<50 {
      let title = (0..<Int.random(in: 0...10, using: &random)).map { _ in random.pick(pieces) }.joined()
      let index = CompIndex([Comp(title: title, price: 9)], catalog: .builtIn, settings: CompSettings())
      guard let key = brand(title) else { continue }
      #expect(index.listings(.brand(key)).count == 1, "\(title)")
    }
  }
}
