import MadeUpRuns
import RunRecord
import Scoring
import Statistics
import TagPipeline
import Testing

@testable import Gate

struct LaunchVerdictTests {
  /// Samples in one band, whose sales vary and lie in their ranges.
  private func samples(right: Int, wrong: Int, score: Int) -> [SampleRecord] {
    (0..<right + wrong).map { number in
      let sale = Double(20 + number % 10 * 10)
      return .made("\(score)-\(number)", isRight: number < right, score: score)
        .priced(sale * 0.8, sale * 1.1, sale * 1.4, sale: sale).onAPhone
    }
  }

  private var good: [SampleRecord] {
    samples(right: 400, wrong: 4, score: 90) + samples(right: 92, wrong: 8, score: 60)
  }

  private func verdict(_ records: [SampleRecord], setUp: (inout RunManifest) -> Void = { _ in })
    -> LaunchVerdict
  {
    var run = Run(records, setUp: setUp)
    run.manifest.compCount = 100
    return LaunchVerdict(Evaluation(run))
  }

  private func timed(_ milliseconds: Double) -> [SampleRecord] {
    good.map { $0.changed { $0.instrumentation = Instrumentation(latencyMilliseconds: milliseconds) } }
  }

  private func failed(_ records: [SampleRecord]) -> [String] {
    verdict(records).gates.filter { $0.check.status == .failed }.map(\.check.name)
  }

  private func repriced(
    where isChosen: (SampleRecord) -> Bool = { _ in true }, _ price: (Double) -> PriceRange?
  )
    -> [SampleRecord]
  {
    good.map { record in
      guard isChosen(record), let sale = record.salePrice else { return record }
      return record.changed { ($0.estimate, $0.shownPrice) = (price(sale), price(sale)) }
    }
  }

  @Test func aGoodRunIsReadyWhileThePhoneKeepsTheAppsBudget() {
    #expect(verdict(good).decision == .ready)
    #expect(verdict(timed(340)).decision == .ready)
    #expect(verdict(timed(341)).decision == .notReady)
  }

  @Test func aFewStraysInALowerBandDoNotBlockIt() {
    #expect(verdict(good + samples(right: 2, wrong: 1, score: 40)).decision == .ready)
    #expect(verdict(samples(right: 400, wrong: 4, score: 90)).decision == .ready)
  }

  @Test func readinessCannotBeHadCheaply() {
    #expect(failed(repriced { _ in PriceRange(low: 20, middle: 60, high: 110) }) == ["relative_price_error"])
    #expect(failed(repriced { PriceRange(low: 1, middle: $0, high: 10_000) }) == ["relative_range_score"])
    #expect(
      failed(repriced(where: { !$0.id.hasSuffix("5") && !$0.id.hasSuffix("0") }) { _ in nil }) == [
        "price_shown_rate"
      ])
    let isMedium = { (record: SampleRecord) in record.band == .medium }
    let tripled = repriced(where: isMedium) {
      PriceRange(low: $0, middle: 3 * $0, high: 3 * $0)
    }
    #expect(failed(tripled) == ["worst_band_price_error"])
    let weakMedium = samples(right: 400, wrong: 4, score: 90) + samples(right: 65, wrong: 35, score: 60)
    #expect(failed(weakMedium) == ["band_accuracy[medium]"])
  }

  @Test func greenLightsThatLoseMoneyMustNotShip() {
    let costly = good.enumerated().map { number, record in
      record.changed { ($0.light, $0.cost) = (.green, number % 5 == 0 ? 200 : 7) }
    }
    #expect(failed(costly) == ["green_loss_rate"])
  }

  @Test func shoppersRatingsCountOnlyWhereTheyAreGiven() {
    let rated = good.enumerated().map { number, record in
      record.changed { $0.instrumentation = Instrumentation(useful: number % 2 == 0) }
    }
    #expect(failed(rated) == ["useful_rate"])
  }

  @Test(arguments: [20, 2000]) func aHighBandThatNothingCanReachIsTheCause(count: Int) {
    let records = samples(right: count, wrong: 0, score: 58).map {
      $0.changed { ($0.identificationScore, $0.signals) = (58, ["brand text": 1, "registered number": 0]) }
    }
    let verdict = verdict(records)
    #expect(verdict.cause?.check.metric == .highBandRate)
    #expect(verdict.highBandObstacles == [.noImageScores, .noNumbers])
    #expect(verdict.decision == (count == 20 ? .undecided : .notReady))
  }

  @Test(arguments: [(90, Check.Status.passed), (87, .undecided), (73, .undecided), (72, .failed)])
  func aGateIsJudgedOnItsInterval(right: Int, status: Check.Status) {
    #expect(verdict(samples(right: right, wrong: 100 - right, score: 60)).gates[0].check.status == status)
  }

  @Test func aFewFlawlessSamplesAreTooLittleData() {
    let verdict = verdict(samples(right: 5, wrong: 0, score: 90) + samples(right: 5, wrong: 0, score: 60))
    #expect(verdict.decision == .undecided)
    #expect(verdict.cause == nil)
  }

  @Test func anUnmeasuredGateIsNotPassedAndIsNamed() {
    let unsold = verdict(good.map { $0.changed { $0.salePrice = nil } })
    #expect(unsold.decision == .undecided)
    #expect(unsold.cause?.check.metric == .priceShownRate)
    #expect(verdict([]).gates.allSatisfy { $0.check.status == .skipped })
  }

  @Test(arguments: [0, 8, 16])
  func threeGarmentsDecideNoGate(right: Int) {
    let photos = samples(right: right, wrong: 24 - right, score: 90).enumerated().map { number, record in
      record.changed { $0.group = "\(number / 8)" }
    }
    #expect(verdict(photos).decision == .undecided)
  }

  @Test func aRunUnlikeTheAppIsNeverReady() {
    #expect(verdict(timed(100)) { $0.shard = .init(index: 1, count: 2) }.decision == .notLikeTheApp)
    #expect(verdict(timed(100)) { $0.source = .predictions }.decision == .notLikeTheApp)
  }

  @Test func theGatesAreSettings() {
    #expect(verdict(good) { $0.config.launchGates.minimumBrandAccuracy = 0.99 }.decision == .notReady)
  }

  /// Newcombe (1998) gives 0.0524 to 0.3339 for 56/70 less 48/80.
  @Test func anInvertedPairOfBandsFailsAcrossAnEmptyBand() throws {
    let records = samples(right: 48, wrong: 32, score: 90) + samples(right: 56, wrong: 14, score: 40)
    let order = try #require(verdict(records).gates.first { $0.check.name == "band_order" }).check
    let interval = try #require(order.measured.interval)
    #expect(order.status == .failed)
    #expect(abs(interval.lowerBound + 0.3339) < 1e-4)
    #expect(abs(interval.upperBound + 0.0524) < 1e-4)
  }

  /// With no error, the Wilson bound first falls to 1% at 381 samples.
  @Test func anUndecidedGateNamesTheGarmentsThatWouldDecideIt() throws {
    let gates = verdict(samples(right: 80, wrong: 20, score: 60)).gates
    #expect(
      (381...400).contains(try #require(gates.first { $0.check.metric == .errorRate }?.garmentsToDecide)))
    #expect(gates[0].garmentsToDecide == nil, "a share right at its limit is never decided")
  }
}
