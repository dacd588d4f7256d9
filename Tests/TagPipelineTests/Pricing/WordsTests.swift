import Testing

@testable import TagPipeline

@Suite struct WordsTests {
  @Test(arguments: [
    (" Levi's  501 (W32)! ", "levi s 501 w32"), ("Hermès  T-Shirt", "hermes t shirt"), (" - ", ""), ("", ""),
  ])
  func areFoldedAndPartedByOneSpace(text: String, joined: String) { #expect(Words(text).joined == joined) }

  @Test func areEqualHoweverTheirLettersAreComposed() {
    #expect(Words("\u{D55C}") == Words("\u{1112}\u{1161}\u{11AB}"))
  }

  @Test(arguments: [
    ("better sweater", true), ("sweater m", true), ("better", true), ("etter sweater", false),
    ("better sweat", false), ("sweater better", false), ("-", false),
  ])
  func standInATitleOnlyWholeAndInOrder(phrase: String, stands: Bool) {
    #expect(Words(phrase).stand(in: Words("Better Sweater, M").bytes[...]) == stands)
  }

  @Test(arguments: [
    ("sold AS-IS", true), ("lot of 3", true), ("pilot jacket", false), ("lotus as island", false),
    ("", false),
  ])
  func holdAPhraseOnlyAsWholeWords(title: String, holds: Bool) {
    #expect(Words(title).contains(anyOf: Lexicon(phrases: ["lot", "as is", "-"])) == holds)
  }
}
