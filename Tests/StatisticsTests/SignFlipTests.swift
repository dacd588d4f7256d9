import Statistics
import TestSupport
import Testing

struct SignFlipTests {
  @Test(
    arguments: [
      ([0.0, 0], 1.0), ([1, 1, 1, 1, 1], 0.03125), ([1, 1, 1, 1, 1, -1], 0.109375), ([1, 2, 4], 0.125),
      ([-1, 2, 4], 0.25), ([-1, -2, -4], 1),
    ] as [([Double], Double)])
  func fewDifferencesGetTheirExactChance(differences: [Double], pValue: Double) {
    #expect(abs(SignFlipTest(differences: differences).pValueOfRise - pValue) < 1e-9)
    #expect(abs(SignFlipTest(differences: differences.map(-)).pValueOfFall - pValue) < 1e-9)
  }

  @Test(arguments: [12, 40, 200]) func equalCandidatesAreRarelyToldApart(groups: Int) {
    var random = TestRandom(seed: UInt64(groups))
    let pValues = (0..<2000).map { _ in
      SignFlipTest(differences: (0..<groups).map { _ in random.pick([-9, -2, -1, 0, 1, 2, 9]) }).pValueOfRise
    }
    #expect((40...120).contains(pValues.count { $0 <= 0.05 }))
  }

  @Test func churnHidesSmallDrops() {
    let churn = SignFlipTest(differences: (0..<10).map { $0 < 5 ? 1 : -1 })
    #expect(SignFlipTest(differences: []).smallestDetectableFall(among: 100, at: 0.05) == 5)
    #expect(churn.smallestDetectableFall(among: 100, at: 0.05) == 8)
    #expect(SignFlipTest(differences: []).smallestDetectableFall(among: 4, at: 0.05) == nil)
  }

  @Test(
    arguments: [([], 0), ([0.5, 0.25], 0), ([0.03, 0.5], 1), ([0.001, 0.03, 0.03], 2), ([0, 0, 0], 3)]
      as [([Double], Int)])
  func testsThatCannotBeSignificantAreNotCorrectedFor(leastPValues: [Double], factor: Int) {
    #expect(Tarone.factor(leastPValues: leastPValues, level: 0.05) == factor)
  }

  @Test func theDifferenceOfTwoSharesHasNewcombesInterval() throws {
    let interval = try #require(Share(hits: 56, of: 70).difference(from: Share(hits: 48, of: 80)).interval)
    #expect(abs(interval.lowerBound - 0.0524) < 1e-4)
    #expect(abs(interval.upperBound - 0.3339) < 1e-4)
  }
}
