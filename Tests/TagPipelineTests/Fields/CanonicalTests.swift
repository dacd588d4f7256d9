import TagPipeline
import Testing

@Suite struct CanonicalTests {
  @Test(arguments: [
    (TagField.brand, "LEVIS", "Levi Strauss & Co."), (.brand, "Hermès", "HERMES"),
    (.brand, "North Face", "The North Face"),
    (.brand, "Abercrombie and Fitch", "abercrombie & fitch"), (.brand, "Zoë's Attic", "ZOES ATTIC"),
    (.rn, "RN# 54023", "54023"), (.size, "2XL", "xxl"), (.size, "Medium", "M"), (.size, "W32 L30", "32x30"),
    (.size, "One Size", "OS"), (.size, "US 10", "10"), (.size, "4-5 years", "4-5"),
    (.materials, "30% Polyamide, 70% Viscose", "70 rayon; 30 nylon"),
    (.materials, "Cotton 100%", "100 cotton"),
    (.materials, "50 modal; 50 cotton", "50 cotton; 50 modal"), (.materials, "100% merino wool", "100 wool"),
    (.country, "Viet Nam", "VIETNAM"), (.country, "Made in the U.S.A.", "United States"),
    (.country, "Türkiye", "Turkey"),
  ])
  func comparesAsEqual(field: TagField, first: String, second: String) {
    #expect(field.canonical(first, catalog: .builtIn) == field.canonical(second, catalog: .builtIn))
  }

  @Test(arguments: [
    (TagField.brand, "Nike", "Dri-FIT"), (.brand, "Gap", "Old Navy"), (.brand, "優衣庫", "無印良品"),
    (.rn, "CA 54023", "54023"), (.size, "6.5", "65"), (.size, "2X", "XXL"), (.size, "S/M", "S"),
    (.size, "0", "00"),
    (.materials, "60 cotton; 40 wool", "40 cotton; 60 wool"), (.materials, "100 abaca", "100 sisal"),
    (.materials, "97.5 cotton; 2.5 spandex", "96.5 cotton; 3.5 spandex"), (.country, "India", "Indonesia"),
  ])
  func comparesAsDifferent(field: TagField, first: String, second: String) {
    #expect(field.canonical(first, catalog: .builtIn) != field.canonical(second, catalog: .builtIn))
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
