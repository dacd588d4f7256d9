import Testing

@testable import TagReading

struct LineReadingTests {
  /// A reading of one certain symbol a step, with `_` for the blank.
  private func reading(_ steps: String, probability: Double = 1) -> LineReading {
    LineReading(steps: steps.map { [.init(symbol: $0 == "_" ? "" : String($0), probability: probability)] })
  }

  @Test(arguments: [("XX_XL", "XXL"), (" _A _ B ", "A B"), ("___", ""), ("", "")])
  func collapsesRepeatsBlanksAndSpaces(steps: String, text: String) {
    #expect(reading(steps).text == text)
  }

  @Test func aDoubtfulCharacterLowersTheLineAndNamesItsRunnerUp() {
    let doubtful = LineReading(steps: [
      [.init(symbol: "5", probability: 0.64), .init(symbol: "S", probability: 0.32)],
      [.init(symbol: "M", probability: 1)],
    ])
    #expect(doubtful.characterConfidences == [64, 100])
    #expect(abs(doubtful.confidence - 0.8) < 1e-9)
    let alternatives = doubtful.alternatives(beside: nil)
    #expect(alternatives.map(\.text) == ["SM"])
    #expect(abs(alternatives[0].confidence - 0.4) < 1e-9)
  }

  @Test func aSecondReadingThatDisagreesLowersTheConfidenceAndIsKept() {
    let best = reading("LAOS")
    let other = reading("LADS", probability: 0.8)
    #expect(abs(best.confidence(beside: other) - 0.9) < 1e-9)
    #expect(best.alternatives(beside: other).map(\.text) == ["LADS"])
    #expect(best.confidence(beside: reading("LA OS", probability: 0.8)) == 1)
  }

  @Test func readsTheCharactersOfAConfiguration() throws {
    let items = ["'!'", "''''", "\\", "\"\\\"\"", "\"\\u4E2D\"", "\u{301}", "\u{3000}", "Ｍ"]
    let lines = ["PostProcess:", "  character_dict:"] + items.map { "  - " + $0 } + ["Next:", "- x"]
    let alphabet = try #require(Alphabet(configuration: lines.joined(separator: "\r\n")))
    #expect(
      (0..<alphabet.count).map { alphabet[$0] } == ["", "!", "'", "\\", "\"", "中", "\u{301}", " ", "M", " "])
    #expect(Alphabet(configuration: "PostProcess:\n  name: DBPostProcess\n") == nil)
  }
}
