import Testing

@testable import TagPipeline

@Suite struct GarmentFamilyTests {
  @Test(arguments: [
    ("short_sleeved_shirt", "top"), ("vest", "top"), ("sling", "top"), ("longsleeve", "top"),
    ("t-shirt", "top"), ("long_sleeved_outwear", "outerwear"), ("outwear", "outerwear"),
    ("trousers", "trousers"), ("pants", "trousers"), ("shorts", "shorts"), ("skirt", "skirt"),
    ("vest_dress", "dress"), ("sling_dress", "dress"), ("shoes", "shoes"), ("hat", "hat"),
    ("Hoodie", "top"), ("Cape", "cape"),
  ])
  func aModelsClassHasAFamily(modelClass: String, family: String) {
    #expect(GarmentFamily(modelClass: modelClass)?.name == family)
  }

  @Test(arguments: [
    ("vest", "outerwear"), ("Denim Jackets", "outerwear"), ("outerwear", "outerwear"), ("Tees", "top"),
    ("dress shirt", "top"), ("shirt dress", "dress"), ("Dresses", "dress"), ("dress with belt", "dress"),
    ("jeans, boot cut", "trousers"), ("ankle boot", "shoes"), ("sneakers", "shoes"), ("beanie", "hat"),
    ("top, short sleeve", "top"), ("bikini top", "swimwear"), ("Sports Bras", "bra"),
  ])
  func aLabelHasAFamily(label: String, family: String) {
    #expect(GarmentFamily(label: label)?.name == family)
  }

  @Test func otherGarmentsMatchByTheirOwnNameOnly() {
    #expect(GarmentFamily(label: "bra")?.isOther == true)
    #expect(GarmentFamily(label: "jeans")?.isOther == false)
    #expect(GarmentFamily(label: "bra") != GarmentFamily(label: "swimwear"))
    #expect(GarmentFamily(label: " - ") == nil)
  }

  @Test func aFamilyFindsAllItsGarmentsAndAGarmentOnlyItself() {
    let garments = ["jacket", "coat", "vest", "jeans"]
    let comps = garments.flatMap { garment in
      (1...5).map { Comp(title: "Patagonia \(garment)", price: Double(40 + $0)) }
    }
    let pipeline = Pipeline(comps: comps)
    let brand = Catalog.builtIn.key(ofBrand: "Patagonia")
    let outerwear = GarmentFamily(label: "outerwear")
    let byFamily = pipeline.estimate(for: PriceQuery(brand: brand, family: outerwear))
    #expect(byFamily?.match == .garment)
    #expect(byFamily?.compCount == 15)
    #expect(pipeline.estimate(for: PriceQuery(family: outerwear))?.match == .category)
    #expect(pipeline.estimate(for: PriceQuery(brand: brand, garment: Garment(named: "coat")))?.compCount == 5)
  }
}
