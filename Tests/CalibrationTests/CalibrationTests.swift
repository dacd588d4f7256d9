import Calibration
import Judging
import MadeUpRuns
import RunRecord
import Scoring
import Statistics
import TagPipeline
import Testing

struct CalibrationTests {
  /// The same garments on both sides.
  private func garments(_ count: Int, score: Int, wrong: Int = 0, isEligible: Bool = true) -> [SampleRecord] {
    ["calibration", "test"].flatMap { (split: String) in
      (0..<count).map {
        .made(
          "\(split) \(score) \(isEligible) \($0)", isRight: $0 >= wrong, score: score, isEligible: isEligible,
          split: split)
      }
    }
  }

  private func calibrate(_ records: [SampleRecord], setUp: (inout RunManifest) -> Void = { _ in })
    -> CalibrationResult
  {
    CalibrationResult(Run(records, setUp: setUp), settings: CalibrationSettings())
  }

  @Test func aBandThatMissesItsTargetIsRaised() {
    let calibration = calibrate(garments(100, score: 90) + garments(100, score: 82, wrong: 12))
    #expect(calibration.thresholds.repaired == [.high])
    #expect(calibration.config.pipeline.bands == BandThresholds(high: 90, medium: 82, low: 30))
  }

  @Test func aProvedThresholdThatGainsLittleIsNotRecommended() {
    let slight = calibrate(garments(96, score: 90) + garments(4, score: 78)).thresholds
    #expect(slight.proposed.high == 78)
    #expect(slight.recommended == BandThresholds())
    let worthwhile = calibrate(garments(95, score: 90) + garments(5, score: 78)).thresholds
    #expect(worthwhile.recommended.high == 78)
  }

  @Test func aLowBandThatCannotBeMendedIsEmptied() {
    let advice = calibrate(garments(100, score: 83) + garments(100, score: 40, wrong: 90)).thresholds
    #expect(advice.tests[2].finding == .fallsShort(surely: true))
    #expect(advice.recommended == BandThresholds(high: 80, medium: 55, low: 41))
  }

  @Test func unconfirmedBandsKeepTheirThresholdsInOrder() {
    #expect(
      calibrate(garments(100, score: 50)).thresholds.recommended
        == BandThresholds(high: 50, medium: 50, low: 30))
  }

  @Test func demotedSamplesStayOutOfHighAndWeighOnMedium() {
    let records = garments(60, score: 90) + garments(60, score: 95, wrong: 50, isEligible: false)
    let tests = calibrate(records + garments(30, score: 60, wrong: 3)).thresholds.tests
    #expect(tests[0].finding == .confirmed)
    #expect(tests[0].right == Share(hits: 60, of: 60))
    #expect(tests[1].finding == .fallsShort(surely: true))
    #expect(tests[1].right == Share(hits: 37, of: 90))
  }

  @Test func tooLittleDataSaysHowMuchMoreIsNeeded() {
    let advice = calibrate(garments(15, score: 70)).thresholds
    #expect(advice.tests[0].finding == .needsMore(30))
    #expect(advice.garmentsToLabel(for: advice.tests[0]) == 60)
    #expect(advice.proposed.high == 80)
  }

  @Test func theGarmentsToLabelFollowTheTestedPart() {
    let oneInFive = (0..<50).map { SampleRecord.made($0, split: $0 < 10 ? "test" : "calibration") }
    #expect(calibrate(oneInFive).thresholds.split.garmentsToLabel(toTest: 45) == 225)
    let unsplit = (0..<7).map { SampleRecord.made($0) }
    #expect(calibrate(unsplit).thresholds.split.garmentsToLabel(toTest: 45) == 90)
  }

  @Test func scoreZeroStaysInsufficient() {
    #expect(calibrate(garments(100, score: 0) + garments(100, score: 10)).thresholds.recommended.low == 1)
  }

  @Test func aGarmentCountsOnceAndKeepsItsSideAsTheDatasetGrows() {
    let records = (0..<600).map { SampleRecord.made($0, group: "\($0 / 3)") }
    let small = calibrate(Array(records[..<300])).thresholds.split
    let large = calibrate(records.reversed()).thresholds.split
    #expect(large.fit.count + large.test.count == 200)
    #expect(large.furtherPhotos == 400)
    #expect((80...120).contains(large.fit.count))
    let testedAtFirst = Set(small.test.map { records[$0.recordIndex].id })
    #expect(testedAtFirst.isSubset(of: large.test.map { records.reversed()[$0.recordIndex].id }))
  }

  @Test func factorsNeedFiftySalesAndNeverCompound() {
    func sales(_ count: Int, comps: Int) -> [SampleRecord] {
      garments(count, score: comps).map { $0.priced(10, 15, 20, sale: 30, comps: comps) }
    }
    let calibration = calibrate(sales(50, comps: 9) + sales(49, comps: 10)) {
      $0.config.pipeline.estimate.rangeFactors = [3, 10, 20].map { .init(fromComps: $0, factor: 1.2) }
    }
    #expect(calibration.config.pipeline.estimate.rangeFactors.map(\.factor) == [1.5, 1.2, 1.2])
    #expect(calibration.ranges[0].before.coverage.value == 0)
    #expect(calibration.ranges[0].after.coverage.value == 1)
  }

  @Test func aRefutedBandIsRaisedToTheNearestThresholdThatIsNot() {
    let records = garments(400, score: 84, wrong: 50) + garments(30, score: 90, wrong: 2)
    let advice = calibrate(records).thresholds
    #expect(advice.refuted == [.high])
    #expect(advice.recommended.high == 85)
  }

  @Test func aBandThatIsRefutedAtEveryScoreIsClosed() {
    #expect(calibrate(garments(400, score: 100, wrong: 48)).thresholds.recommended.high == 101)
  }

  @Test(arguments: [
    ["Tuning", "VALIDATION", "test"], ["train", "dev", "Holdout"], ["calibration", "Test", "other"],
  ])
  func splitsHaveRoles(names: [String]) {
    let records = zip(names, [10, 20, 40]).flatMap { name, count in
      (0..<count).map { SampleRecord.made("\(name) \($0)", split: name) }
    }
    let split = calibrate(records).thresholds.split
    #expect([split.fit.count, split.test.count] == [10, 20])
  }

  @Test func theHoldoutBearsOnNothing() throws {
    func advice(holdoutIsRight: Bool) throws -> [String] {
      let holdout = (0..<900).map {
        SampleRecord.made(
          "holdout \($0)", isRight: holdoutIsRight, score: holdoutIsRight ? 78 : 99, split: "holdout")
      }
      let result = calibrate(garments(96, score: 90) + garments(4, score: 78) + holdout)
      return [String(decoding: try result.config.json(), as: UTF8.self), "\(result.thresholds.movedUp)"]
    }
    #expect(try advice(holdoutIsRight: true) == advice(holdoutIsRight: false))
  }

  @Test func aChangeThatTheGateWouldFailIsNotRecommended() {
    // The calibration garments at 60 happen to be wrong, and the many others there are right.
    let unlucky = (0..<4).map {
      SampleRecord.made("unlucky \($0)", isRight: false, score: 60, split: "calibration")
    }
    let others = (0..<200).map { SampleRecord.made("other \($0)", score: 60, split: "test") }
    let advice = calibrate(garments(100, score: 75) + garments(100, score: 70, wrong: 10) + unlucky + others)
      .thresholds
    #expect(advice.proposed.medium == 70)
    #expect(advice.isRefusedByGate)
    #expect(advice.recommended == BandThresholds())
  }

  @Test func aTierIsToldTheSalesThatItsCoverageNeeds() {
    var settings = CalibrationSettings()
    settings.rangeCoverage = 0.99
    func tier(sales: Int) -> RangeWidening {
      let records = garments(sales, score: 60).map { $0.priced(10, 15, 20, sale: 30, comps: 9) }
      return CalibrationResult(Run(records), settings: settings).ranges[0]
    }
    #expect(tier(sales: 50).salesNeeded == 99)
    #expect(tier(sales: 98).fitted.value == nil)
    #expect(tier(sales: 99).fitted.value == 1.5)
  }
}
