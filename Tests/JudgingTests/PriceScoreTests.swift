import Foundation
import Judging
import TagPipeline
import Testing

struct PriceScoreTests {
  @Test(
    arguments: [
      (10.0, 20.0, log(4.0)), (10, 5, log(4) + 10 * log(2)), (10, 80, log(4) + 10 * log(2)), (0, 20, log(40)),
    ] as [(Double, Double, Double)])
  func theRangeScoreIsTheWidthPlusTenTimesTheMiss(low: Double, sale: Double, score: Double) {
    #expect(abs(PriceRange(low: low, middle: 20, high: 40).score(for: sale) - score) < 1e-12)
  }
}
