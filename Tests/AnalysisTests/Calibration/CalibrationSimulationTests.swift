import Foundation
import RunRecord
import Statistics
import TagPipeline
import TestSupport
import Testing

@testable import Analysis

/// Many seeded nights on which the truth is known.
struct CalibrationSimulationTests {
  private func advice(
    garments: Int, photos: Int = 1, scores: ClosedRange<Int>, seed: UInt64, truth: (Int) -> Double
  ) -> ThresholdAdvice {
    var random = TestRandom(seed: seed)
    let records = (0..<garments).flatMap { garment in
      let score = Int.random(in: scores, using: &random)
      // The photos of a garment are right or wrong together: the hardest case for a proof.
      let isRight = random.chance(truth(score))
      return (0..<photos).map { photo in
        SampleRecord.made("\(garment)-\(photo)", isRight: isRight, score: score, group: "\(garment)")
      }
    }
    return ThresholdAdvice(
      records.judged(), dealer: CalibrationDealer(records), outcome: .brand, config: HarnessConfig())
  }

  @Test(arguments: [1, 4])
  func aBandJustShortOfItsTargetIsSeldomProved(photos: Int) {
    let falselyProved = (0..<150).share { night in
      advice(garments: 240, photos: photos, scores: 80...100, seed: night) { _ in 0.949 }.proofs[0].finding
        == .proved
    }
    #expect(falselyProved.hits <= 15)
  }

  @Test func aBandWellAboveItsTargetIsUsuallyProved() {
    let proved = (0..<40).share { night in
      advice(garments: 400, scores: 80...100, seed: night) { _ in 0.99 }.proofs[0].finding == .proved
    }
    #expect(proved.hits >= 32)
  }

  /// The nights on which a flawless high band is proved, when `lossRate` of its garments lose money.
  private func nightsProved(of nights: Int, lossRate: Double, photos: Int) -> Int {
    var random = TestRandom(seed: 7)
    let count = (0..<nights).count { _ in
      let records = (0..<400).flatMap { garment in
        let score = Int.random(in: 80...100, using: &random)
        let sale = random.chance(lossRate) ? 5.0 : 20
        return (0..<photos).map { photo in
          SampleRecord.made("\(garment)-\(photo)", score: score, group: "\(garment)").priced(
            10, 20, 30, sale: sale
          )
        }
      }
      let split = CalibrationDealer(records).split(records.judged()) { _ in true }
      return BandProof(
        .high, thresholds: BandThresholds(), split: split, settings: CalibrationSettings(), judgesMoney: true)?
        .finding == .proved
    }
    print("Loss rate \(lossRate), \(photos) photos a garment: proved on \(count) of \(nights) nights")
    return count
  }

  @Test(arguments: [1, 3])
  func aBandJustOverItsLossLimitIsSeldomProved(photos: Int) {
    #expect(nightsProved(of: 100, lossRate: 0.101, photos: photos) <= 10)
  }

  @Test func aBandWellWithinItsLossLimitIsUsuallyProved() {
    #expect(nightsProved(of: 50, lossRate: 0.04, photos: 1) >= 40)
  }

  @Test func bandsFittedOnARisingCurveAreTrulyAboveTheirTargets() {
    let truth = { (score: Int) in 1 / (1 + exp(Double(40 - score) / 12)) }
    var proved = [Band: Int]()
    var falselyProved = [Band: Int]()
    for night in 0..<60 as Range<UInt64> {
      let advice = advice(garments: 800, scores: 0...100, seed: night, truth: truth)
      for proof in advice.proofs where proof.finding == .proved {
        let chances = (0...100).filter { advice.proposed.band(for: $0) == proof.band }.map(truth)
        proved[proof.band, default: 0] += 1
        if chances.reduce(0, +) < proof.accuracy.promise.target * Double(chances.count) {
          falselyProved[proof.band, default: 0] += 1
        }
      }
    }
    #expect(falselyProved.values.allSatisfy { $0 <= 6 })
    #expect(proved.count == 3)
    #expect(proved.values.allSatisfy { $0 >= 15 })
  }

  @Test func aWeakMediumBandIsNeverPassedOffUnderAStrongHighOne() {
    for night in 0..<30 as Range<UInt64> {
      // From 76 up, these scores are 84% right taken together.
      let advice = advice(garments: 500, scores: 70...100, seed: night) { $0 >= 80 ? 0.995 : 0.2 }
      #expect(advice.proofs[1].finding != .proved || advice.proofs[1].threshold >= 80)
      #expect(advice.proofs[0].finding != .fallsShort(surely: true))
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
        of: records.judged(by: .price), records: records, dealer: CalibrationDealer(records),
        config: HarnessConfig())
      for (tier, widening) in widenings.enumerated() {
        coverage[tier] += widening.after.coverage
      }
    }
    #expect(coverage.allSatisfy { (0.785...0.84).contains($0.value ?? 0) }, "\(coverage)")
  }
}
