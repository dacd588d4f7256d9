import RunRecord
import Statistics
import Testing

@testable import Analysis

struct LaunchVerdictTests {
  /// Samples in one band, whose sales lie in their ranges.
  private func samples(right: Int, wrong: Int, score: Int) -> [SampleRecord] {
    (0..<right + wrong).map {
      .made("\(score)-\($0)", isRight: $0 < right, score: score).priced(10, 20, 30, sale: 20).onAPhone
    }
  }

  private var good: [SampleRecord] {
    samples(right: 400, wrong: 4, score: 90) + samples(right: 80, wrong: 20, score: 60)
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

  @Test func onlyAPhoneDecidesLatency() {
    #expect(verdict(good).decision == .shipIfFastEnough)
    #expect(verdict(timed(300)).decision == .ship)
    #expect(verdict(timed(301)).decision == .doNotShip)
  }

  @Test(arguments: [(90, LaunchCheck.Status.passed), (87, .undecided), (73, .undecided), (72, .failed)])
  func aGateIsJudgedOnItsInterval(right: Int, status: LaunchCheck.Status) {
    #expect(verdict(samples(right: right, wrong: 100 - right, score: 60)).checks[0].status == status)
  }

  @Test func aFewFlawlessSamplesProveNothing() {
    let verdict = verdict(samples(right: 5, wrong: 0, score: 90) + samples(right: 5, wrong: 0, score: 60))
    #expect(verdict.decision == .tooLittleData)
    #expect(
      verdict.checks.map(\.status) == [
        .undecided, .undecided, .undecided, .undecided, .passed, .undecided, .unmeasured,
      ])
  }

  @Test func anUnmeasuredGateIsNotPassed() {
    #expect(verdict(good.map { $0.changed { $0.salePrice = nil } }).decision == .tooLittleData)
    #expect(verdict([]).checks.allSatisfy { $0.status == .unmeasured })
  }

  @Test func manyPhotosOfOneGarmentAreTooLittleData() {
    #expect(verdict(timed(100).map { $0.changed { $0.group = "one" } }).decision == .tooLittleData)
  }

  @Test(arguments: [0, 8, 16])
  func threeGarmentsFailNoGate(right: Int) {
    let photos = samples(right: right, wrong: 24 - right, score: 90).enumerated().map { number, record in
      record.changed { $0.group = "\(number / 8)" }
    }
    #expect(verdict(photos).decision == .tooLittleData)
  }

  @Test func aHighBandThatLosesMoneyMustNotShip() {
    let risky = timed(100).enumerated().map { number, record in
      record.changed { if number % 6 == 0 { $0.salePrice = 10 } }
    }
    let verdict = verdict(risky)
    #expect(verdict.checks.filter { $0.status == .failed }.map(\.gate) == [.highBandLoss])
    #expect(verdict.decision == .doNotShip)
  }

  @Test func aRunUnlikeTheAppIsNeverReady() {
    #expect(verdict(timed(100)) { $0.shard = .init(index: 1, count: 2) }.decision == .unlikeTheApp)
    #expect(verdict(timed(100)) { $0.source = .predictions }.decision == .unlikeTheApp)
  }

  @Test func theGatesAreSettings() {
    #expect(verdict(good) { $0.config.launchGates.minimumBrandAccuracy = 0.99 }.decision == .doNotShip)
  }

  /// Newcombe (1998) gives 0.0524 to 0.3339 for 56/70 less 48/80.
  @Test func anInvertedPairOfBandsFailsAcrossAnEmptyBand() throws {
    let records = samples(right: 48, wrong: 32, score: 90) + samples(right: 56, wrong: 14, score: 40)
    let step = try #require(verdict(records).weakestStep)
    let interval = try #require(step.lead.interval)
    #expect(step.upper == .high)
    #expect(step.lower == .low)
    #expect(step.status == .failed)
    #expect(abs(interval.lowerBound + 0.3339) < 1e-4)
    #expect(abs(interval.upperBound + 0.0524) < 1e-4)
  }

  /// With no error, the Wilson bound first falls to 1% at 381 samples.
  @Test func anUndecidedGateNamesTheGarmentsThatWouldDecideIt() throws {
    let checks = verdict(samples(right: 80, wrong: 20, score: 60)).checks
    #expect((381...390).contains(try #require(checks.first { $0.gate == .errorRate }?.garmentsToDecide)))
    #expect(checks[0].garmentsToDecide == nil, "a share right at its limit is never decided")
  }
}
