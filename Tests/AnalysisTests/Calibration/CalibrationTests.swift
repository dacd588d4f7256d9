import Analysis
import Judging
import RunRecord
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
    -> Calibration
  {
    Calibration(Run(records, setUp: setUp), settings: CalibrationSettings())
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

  @Test func aBandThatCannotBeMendedDoesNotMakeOthersJitter() {
    let advice = calibrate(garments(100, score: 83) + garments(100, score: 40, wrong: 90)).thresholds
    #expect(advice.proposed.high == 83)
    #expect(!advice.isChangeRecommended)
    #expect(advice.proofs[2].finding == .fallsShort(surely: true))
  }

  @Test func unprovedBandsKeepTheirThresholdsInOrder() {
    #expect(
      calibrate(garments(100, score: 50)).thresholds.recommended
        == BandThresholds(high: 50, medium: 50, low: 30))
  }

  @Test func demotedSamplesStayOutOfHighAndWeighOnMedium() {
    let records = garments(60, score: 90) + garments(60, score: 95, wrong: 50, isEligible: false)
    let proofs = calibrate(records + garments(30, score: 60, wrong: 3)).thresholds.proofs
    #expect(proofs[0].finding == .proved)
    #expect(proofs[0].accuracy.kept == Share(hits: 60, of: 60))
    #expect(proofs[1].finding == .fallsShort(surely: true))
    #expect(proofs[1].accuracy.kept == Share(hits: 37, of: 90))
  }

  @Test func tooLittleDataSaysHowMuchMoreIsNeeded() {
    let advice = calibrate(garments(15, score: 70)).thresholds
    #expect(advice.proofs[0].finding == .needsMore(30))
    #expect(advice.garmentsToLabel(for: advice.proofs[0]) == 60)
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
    let testedAtFirst = Set(small.test.map { records[$0.place].id })
    #expect(testedAtFirst.isSubset(of: large.test.map { records.reversed()[$0.place].id }))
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

  @Test func aBandThatIsRightButLosesMoneyIsNotProved() {
    func sold(_ records: [SampleRecord], losingOneIn period: Int) -> [SampleRecord] {
      records.enumerated().map { $1.priced(10, 20, 30, sale: $0.isMultiple(of: period) ? 5 : 20) }
    }
    let risky = sold(garments(300, score: 60), losingOneIn: 6)
    let alone = calibrate(risky).thresholds
    #expect(alone.proofs[0].finding != .proved)
    #expect(alone.recommended.high == 80)
    let withSafe = calibrate(risky + sold(garments(300, score: 70), losingOneIn: 50)).thresholds
    #expect(withSafe.recommended.high == 70)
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
      return Calibration(Run(records), settings: settings).ranges[0]
    }
    #expect(tier(sales: 50).salesNeeded == 99)
    #expect(tier(sales: 98).fitted.value == nil)
    #expect(tier(sales: 99).fitted.value == 1.5)
  }
}
