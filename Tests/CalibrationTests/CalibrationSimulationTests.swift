import Foundation
import MadeUpRuns
import RunRecord
import Scoring
import Statistics
import TagPipeline
import TestSupport
import Testing

@testable import Calibration

/// Many seeded nights on which the truth is known.
struct CalibrationSimulationTests {
  private func advice(
    garments: Int, photos: Int = 1, scores: ClosedRange<Int>, seed: UInt64,
    inForce: BandThresholds = BandThresholds(), truth: (Int) -> Double
  ) -> ThresholdAdvice {
    var random = TestRandom(seed: seed)
    let records = (0..<garments).flatMap { garment in
      let score = Int.random(in: scores, using: &random)
      // The photos of a garment are right or wrong together: the hardest case for a significance test.
      let isRight = random.chance(truth(score))
      return (0..<photos).map { photo in
        SampleRecord.made("\(garment)-\(photo)", isRight: isRight, score: score, group: "\(garment)")
      }
    }
    let run = Run(records) { $0.config.pipeline.bands = inForce }
    return ThresholdAdvice(run, samples: Cohort(run), splitter: GarmentSplitter(records))
  }

  @Test(arguments: [1, 4])
  func aBandJustShortOfItsTargetIsSeldomProved(photos: Int) {
    let falselyConfirmed = (0..<150).share { night in
      advice(garments: 240, photos: photos, scores: 80...100, seed: night) { _ in 0.949 }.tests[0].finding
        == .confirmed
    }
    #expect(falselyConfirmed.hits <= 15)
  }

  @Test func aBandWellAboveItsTargetIsUsuallyProved() {
    let confirmed = (0..<40).share { night in
      advice(garments: 400, scores: 80...100, seed: night) { _ in 0.99 }.tests[0].finding == .confirmed
    }
    #expect(confirmed.hits >= 32)
  }

  /// From 70 to 79 the truth is 88%, but the first night's garments all happen to be right. The dataset then grows.
  @Test(arguments: [1, 2] as [UInt64]) func aThresholdThatWasConfirmedByLuckIsWithdrawn(seed: UInt64) {
    var inForce = advice(garments: 120, scores: 70...85, seed: seed) { _ in 1 }.recommended
    #expect(inForce.high == 70)
    for night in 1..<60 {
      let tonight = advice(garments: 120 + 20 * night, scores: 70...85, seed: seed, inForce: inForce) {
        $0 >= 80 ? 0.97 : 0.88
      }
      #expect(tonight.refuted.isEmpty || tonight.isChangeRecommended)
      inForce = tonight.recommended
    }
    #expect(inForce.high >= 75)
  }

  @Test func bandsFittedOnARisingCurveAreTrulyAboveTheirTargets() {
    let truth = { (score: Int) in 1 / (1 + exp(Double(40 - score) / 12)) }
    var confirmed = [Band: Int]()
    var falselyConfirmed = [Band: Int]()
    for night in 0..<60 as Range<UInt64> {
      let advice = advice(garments: 800, scores: 0...100, seed: night, truth: truth)
      for test in advice.tests where test.finding == .confirmed {
        let chances = (0...100).filter { advice.proposed.band(for: $0) == test.band }.map(truth)
        confirmed[test.band, default: 0] += 1
        if chances.reduce(0, +) < test.test.target * Double(chances.count) {
          falselyConfirmed[test.band, default: 0] += 1
        }
      }
    }
    #expect(falselyConfirmed.values.allSatisfy { $0 <= 6 })
    #expect(confirmed.count == 3)
    #expect(confirmed.values.allSatisfy { $0 >= 15 })
  }

  @Test func aWeakMediumBandIsNeverPassedOffUnderAStrongHighOne() {
    for night in 0..<30 as Range<UInt64> {
      // From 76 up, these scores are 84% right taken together.
      let advice = advice(garments: 500, scores: 70...100, seed: night) { $0 >= 80 ? 0.995 : 0.2 }
      #expect(advice.tests[1].finding != .confirmed || advice.tests[1].threshold >= 80)
      #expect(advice.tests[0].finding != .fallsShort(surely: true))
    }
  }

  @Test func widenedRangesReachTheirCoverage() {
    var random = TestRandom(seed: 1)
    var coverage = [Share](repeating: Share(), count: 3)
    for _ in 0..<40 {
      let records = (0..<480).map { number in
        let (comps, spread) = [(4, 1.2), (12, 0.8), (30, 0.5)][number % 3]
        let sale = 60 * exp(Double.random(in: -spread...spread, using: &random))
        return SampleRecord.made(number).priced(50, 60, 72, sale: sale, comps: comps)
      }
      let widenings = RangeWidening.all(
        of: records.judged(by: .price), records: records, splitter: GarmentSplitter(records),
        config: HarnessConfig())
      for (tier, widening) in widenings.enumerated() {
        coverage[tier] += widening.after.coverage
      }
    }
    #expect(coverage.allSatisfy { (0.785...0.84).contains($0.value ?? 0) }, "\(coverage)")
  }
}
