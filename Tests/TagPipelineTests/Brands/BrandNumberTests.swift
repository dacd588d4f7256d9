import TagPipeline
import Testing

@Suite struct BrandNumberTests {
  @Test(arguments: [
    ("RN 51884", "Patagonia", 0.0, 1.0), ("RN 54023", "Gap", 0, 0.8),
    ("OLD NAVY\nRN 54023", "Old Navy", 1, 1),
    ("RN 15763", "Hanes", 0, 0.3), ("HANES\nRN 15763", "Hanes", 1, 0.3), ("CA 05553", "Nike", 0, 1),
    ("CARHARTT\nWPL 12525", "Carhartt", 1, 1), ("NIKE\nRN 20311", "Nike", 1, 0),
    ("A NEW DAY\nRN 17730", "A New Day", 1, 1), ("RN 56323\nMADE IN JORDAN", "Nike", 0, 0.8),
    ("FOR JORDAN FANS\nRN 56323", "Jordan", 1, 1), ("GUCCI\nOLD NAVY\nRN 54023", "Old Navy", 1, 1),
  ])
  func weighsTextAndNumber(text: String, brand: String, textSignal: Double, numberSignal: Double) {
    let tag = TagFixture.text(text)
    #expect(tag.brand?.name == brand)
    #expect(tag.textSignal == textSignal)
    #expect(tag.numberSignal == numberSignal)
    #expect(!tag.notes.contains { $0.hasPrefix("Conflict") })
  }

  @Test func clearTextBeatsANumberThatDisagrees() {
    let tag = TagFixture.text("NIKE\nRN 51884")
    #expect(tag.brand?.name == "Nike")
    #expect(tag.textSignal == 1)
    #expect(tag.numberSignal == 0)
    #expect(
      tag.notes.last
        == "Conflict: RN 51884 belongs to Patagonia, which disagrees with the text; only the text counts.")
  }

  @Test func aNumberBeatsDoubtfulTextThatDisagrees() {
    let tag = TagFixture.photo(TagFixture.line("NIKE", confidence: 0.5), TagFixture.line("RN 51884"))
    #expect(tag.brand?.name == "Patagonia")
    #expect(tag.textSignal == 0)
    #expect(tag.numberSignal == 1)
    #expect(tag.notes.contains { $0.hasPrefix("Conflict") })
  }
}
