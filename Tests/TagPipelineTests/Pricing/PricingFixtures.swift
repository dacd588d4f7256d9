import Testing

@testable import TagPipeline

/// A small catalog, so that pricing tests do not depend on the built-in one.
let pricingCatalog = Catalog(entries: [
  CatalogEntry(
    brand: "Alpenglow", tier: 2, aliases: ["Alpenglow Outfitters"],
    numbers: ["RN 11111"].compactMap { .init($0) }),
  CatalogEntry(brand: "Brindlewick", tier: 4),
])

/// Sold Alpenglow jackets at these prices.
func sales(_ prices: [Double], _ change: (inout Comp) -> Void = { _ in }) -> [Comp] {
  prices.map { price in
    var comp = Comp(title: "fleece", brand: "Alpenglow", garment: "jacket", price: price)
    change(&comp)
    return comp
  }
}

func appraise(
  _ text: String = "ALPENGLOW\nRN 11111", comps: [Comp], item: ItemContext = ItemContext(garment: "jacket"),
  config: PipelineConfig = PipelineConfig()
) -> Appraisal {
  Pipeline(catalog: pricingCatalog, comps: comps, config: config).appraise(Transcript(text: text), item: item)
}
