import Datasets
import TestSupport
import Testing

@Suite struct WrittenNumberTests {
  @Test(
    arguments: [
      ("$1,250.50", 1250.5), ("1.250,50 €", 1250.5), ("1 250,5", 1250.5), ("CHF 1’250.50", 1250.5),
      ("56323.0", 56323),
      ("12,5", 12.5), (".5", 0.5), ("$.99", 0.99), ("12,-", 12), ("(12.00)", -12), ("-$3", -3),
      ("1.25050E+03", 1250.5),
      ("１２．５", 12.5), ("US $25.00", 25), ("25 usd", 25), ("0.125", 0.125), ("1,25,000", 125_000),
      ("Rs.500", 500),
    ] as [(String, Double)])
  func reads(text: String, value: Double) {
    #expect(WrittenNumber(text)?.readings.value(under: nil) == value)
  }

  @Test(arguments: [
    "", "abc", "NaN", "inf", "1e999", "0x10", "12-15", "about 12", "12k", "1,2,3", "1.2.3", "12 50", "--1",
  ])
  func refuses(text: String) { #expect(WrittenNumber(text) == nil) }

  @Test func leavesAThreeDigitTailOpen() {
    #expect(WrittenNumber("1,250")?.readings == .ambiguous([.point: 1250, .comma: 1.25]))
  }

  @Test func readsAnyAmountInAnyStyle() {
    var random = TestRandom(seed: 1)
    for _ in 0..<3000 {
      let cents = Int.random(in: 0..<random.pick([100, 100_000, 1_000_000_000]), using: &random)
      let (group, mark) = random.pick([("", "."), ("", ","), (",", "."), (".", ","), (" ", ","), ("'", ".")])
      let digits = Array(String(cents / 100))
      let whole = digits.indices.map {
        ($0 > 0 && (digits.count - $0) % 3 == 0 ? group : "") + String(digits[$0])
      }
      let (before, after, code) = random.pick([
        ("", "", nil), ("£", "", "GBP"), ("", " €", "EUR"), ("C $", "", "CAD"),
      ])
      let text = "\(before)\(whole.joined())\(mark)\(String(100 + cents % 100).dropFirst())\(after)"
      #expect(WrittenNumber(text)?.readings.value(under: nil) == Double(cents) / 100, "\(text)")
      #expect(WrittenNumber(text)?.currency?.description == code)
    }
  }
}
