import Foundation
import ResultTables
import TestSupport
import Testing

@testable import Reporting

struct NumberStyleTests {
  @Test func aShareIsNeverRoundedToAllOrNone() {
    #expect(
      [0, 0.001, 0.125, 0.995, 0.9999, 1].map { NumberStyle.percent($0) } == [
        "0%", "0.1%", "13%", "99.5%", "99.99%", "100%",
      ])
  }

  @Test func tablesHoldPlainNumbers() {
    let values: [Double?] = [nil, .nan, 100, 0.1, 2.0 / 3, -1e-9, -0.25]
    #expect(values.map(NumberStyle.plain) == ["", "", "100", "0.1", "0.666667", "0", "-0.25"])
  }

  @Test func plainNumbersReadBackToSixDecimals() throws {
    var random = TestRandom(seed: 1)
    for power in -7...8 {
      for _ in 0..<50 {
        let value = Double.random(in: -1...1, using: &random) * pow(10, Double(power))
        #expect(abs(try #require(Double(NumberStyle.plain(value))) - value) < 0.6e-6)
      }
    }
  }

  @Test func hugeNumbersAreWrittenInFull() {
    #expect(NumberStyle.plain(-0x1p63) == "-9223372036854775808")
    #expect(NumberStyle.plain(1e20) == "100000000000000000000")
    #expect(NumberStyle.plain(1e14 + 0.5) == "100000000000000.5")
  }

  @Test func changesAreSignedUnlessTheyRoundToNothing() {
    #expect([0.012, -0.012, -0.0001].map(NumberStyle.points) == ["+1.2", "-1.2", "0.0"])
  }

  @Test func largeNumbersAreGrouped() {
    #expect(NumberStyle.count(1_002_003, "sale") == "1,002,003 sales")
    #expect(NumberStyle.dollars(1067.5) == "$1,067.50")
  }
}
