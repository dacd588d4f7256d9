import TagPipeline
import Testing

@Suite struct CanonicalTests {
  @Test(arguments: [
    ("LEVIS", "Levi Strauss & Co."), ("Hermès", "HERMES"), ("North Face", "The North Face"),
    ("Abercrombie and Fitch", "abercrombie & fitch"), ("Zoë's Attic", "ZOES ATTIC"),
  ])
  func spellingsOfOneBrandShareAKey(first: String, second: String) {
    #expect(Catalog.builtIn.key(ofBrand: first) == Catalog.builtIn.key(ofBrand: second))
  }

  @Test(arguments: [("Nike", "Dri-FIT"), ("Gap", "Old Navy"), ("優衣庫", "無印良品")])
  func otherNamesDoNot(first: String, second: String) {
    #expect(Catalog.builtIn.key(ofBrand: first) != Catalog.builtIn.key(ofBrand: second))
  }

  @Test(arguments: [
    ("Fjällräven", "fjallraven"), ("Straße", "strasse"), ("e\u{301}", "e"), ("ＮＩＫＥ®", "nike"),
    ("Łódź", "lodz"),
  ])
  func folds(text: String, folded: String) { #expect(text.folded == folded) }

  @Test func foldsWordByWord() { #expect("Levi’s AS-IS (W32)".foldedWords == ["levis", "as", "is", "w32"]) }

  @Test(arguments: [
    ("2XL", "XXL"), ("medium", "M"), ("W32 L30", "32x30"), ("M (8-10)", "M"), (" twin ", "TWIN"),
  ])
  func spellsASizeAsAnswersDo(text: String, size: String) { #expect(Size.canonical(text) == size) }
}
