import Statistics
import TestSupport
import Testing

struct BootstrapTests {
  private func values(_ count: Int, seed: UInt64) -> [(value: Double, group: Int)] {
    var random = TestRandom(seed: seed)
    return (0..<count).map { (Double.random(in: 0...1, using: &random), $0) }
  }

  @Test func theMedianAveragesTheMiddlePair() {
    #expect(Bootstrap.median(of: [(4, 0), (1, 1), (2, 2), (9, 3)]).value == 3)
    #expect(Bootstrap.median(of: [(4, 0), (1, 1), (2, 2)]).value == 2)
    #expect(Bootstrap.median(of: []) == Estimate())
  }

  @Test func oneGroupGivesNoInterval() {
    #expect(Bootstrap.median(of: [(4, 7), (2, 7)]) == Estimate(value: 3, count: 2))
  }

  @Test func orderAndCopiesWithinAGroupChangeNoInterval() throws {
    let observations = values(60, seed: 1)
    let interval = try #require(Bootstrap.median(of: observations).interval)
    #expect(Bootstrap.median(of: observations.reversed()).interval == interval)
    #expect(Bootstrap.median(of: observations + observations + observations).interval == interval)
  }

  @Test func theIntervalCoversTheTrueMedian() {
    let covered = (0..<200).share { Bootstrap.median(of: values(80, seed: $0)).interval?.contains(0.5) }
    #expect((180...198).contains(covered.hits))
  }

  @Test func theGeneratorMatchesPublishedSplitMix64() {
    var random = SeededRandom(seed: 1_234_567)
    #expect([random.next(), random.next()] == [6_457_827_717_110_365_317, 3_203_168_211_198_807_973])
  }
}
