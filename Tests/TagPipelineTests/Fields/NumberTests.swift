import TagPipeline
import TestSupport
import Testing

@Suite struct NumberTests {
  @Test(arguments: [
    ("RN 54023", "54023"), ("RN#54023", "54023"), ("RN:106259", "106259"), ("R.N. 20311", "20311"),
    ("RN No. 20311", "20311"), ("RN 1234", "1234"), ("RN 054023", "54023"), ("RN\n20311", "20311"),
    ("RN 2O3I1", "20311"), ("RN 20 311", "20311"), ("RN 20311 100% COTTON", "20311"),
    ("RN20311CA17897", "20311"),
    ("100%COTTONRN20311", "20311"), ("RN 20311S", "20311"), ("RN8 20311", "20311"), ("ＲＮ　２０３１１", "20311"),
  ])
  func readsAnRN(text: String, rn: String) { #expect(TagFixture.text(text).rn == rn) }

  @Test(arguments: [
    "RN 123", "RN 1234567", "54023", "PATTERN 12345", "RN", "RN SOLID", "CA 05553", "WPL 12525",
  ])
  func claimsNoRN(text: String) { #expect(TagFixture.text(text).rn == nil) }

  @Test func keepsTheRegistersApart() {
    let numbers = TagFixture.text("CA 01234 RN 20311\nWPL 423 RN 20311").numbers
    #expect(numbers.map(\.description) == ["CA 01234", "RN 20311", "WPL 423"])
    #expect(TagFixture.text("CA 54023").brand == nil)
  }

  @Test(arguments: ["CA 5553", "SAN FRANCISCO, CA 94105", "AMERICA 12345"])
  func takesNoCANumberFrom(text: String) { #expect(TagFixture.text(text).numbers.isEmpty) }

  @Test func aWornPrefixCountsWhenItIsUnmistakableOrTheNumberIsKnown() {
    #expect(TagFixture.photo(text: "RH 20311").rn == "20311")
    #expect(TagFixture.photo(text: "PN 51884").rn == "51884")
    #expect(TagFixture.photo(text: "PN 20311").rn == nil)
  }

  @Test func brandTextCorrectsOneMisreadDigitWithoutGainingFromIt() {
    let photo = TagFixture.photo(text: "PATAGONIA\nRN 51864")
    #expect(photo.rn == "51884")
    #expect(photo.numberSignal == 0)
    #expect(TagFixture.text("PATAGONIA\nRN 51864").rn == "51864")
  }

  @Test func onlyTheBrandsOwnNumberIsTakenWithoutItsPrefix() {
    #expect(TagFixture.photo(text: "PATAGONIA\n51884").rn == "51884")
    #expect(TagFixture.photo(text: "PATAGONIA\n54023").rn == nil)
  }

  @Test func anyRNSurvivesAnySpelling() {
    var random = TestRandom(seed: 1)
    for _ in 0..<300 {
      let rn = String(Int.random(in: 10_000...999_999, using: &random))
      let before = random.pick(["", "MADE IN CHINA\n", "100% COTTON ", "CA 23456 / "])
      let after = random.pick(["", " CA 23456", "\n60% WOOL", " SIZE 10", "/WPL 99"])
      let text =
        before + random.pick(["RN", "rn", "R.N."]) + random.pick(["", " ", "#", " # ", ": "]) + rn + after
      #expect(TagFixture.text(text).rn == rn, "\(text)")
    }
  }
}
