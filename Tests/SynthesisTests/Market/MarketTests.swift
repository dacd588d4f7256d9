import TagPipeline
import Testing

@testable import Synthesis

struct MarketTests {
  @Test func theMostFictionalBrandsAreAllDistinct() {
    let entries = Market(fictionalBrands: Int(Recipe.brandCounts.upperBound), seed: 1).addedEntries
    #expect(Set(entries.map(\.brand.folded)).count == Int(Recipe.brandCounts.upperBound))
    #expect(Set(entries.flatMap(\.numbers)).count == entries.count)
  }

  @Test func theDefaultCompsLetCommonBrandsReachTheHighBand() {
    let generator = DatasetGenerator(Recipe(samples: 200, seed: 1))
    let pipeline = Pipeline(comps: generator.comps)
    let strong = generator.samples.filter { sample in
      let item = ItemContext(garment: sample.item.product.garment.name, condition: sample.item.condition)
      let estimate = pipeline.appraise(Transcript(text: sample.item.maker.entry.brand), item: item).estimate
      let score = estimate?.score ?? 0
      return score >= 80 && sample.tag.labels[.rn] != nil && sample.tag.brandVisible == "text"
    }
    #expect(strong.count >= 20)
  }
}
