import Basics
import Gate
import MadeUpRuns
import RunRecord
import Scoring
import Statistics
import TagPipeline
import TestSupport
import Testing

struct ComparisonTests {
  private func records(_ count: Int, change: (Int, SampleRecord) -> SampleRecord = { $1 }) -> [SampleRecord] {
    (0..<count).map { change($0, SampleRecord.made($0, score: 60).with(.rn, label: "1234", answer: "1234")) }
  }

  private func losing(_ field: TagField, on lost: Int, of count: Int) -> [SampleRecord] {
    records(count) { number, record in record.changed { if number < lost { $0.answers[field] = nil } } }
  }

  private func compare(
    _ run: [SampleRecord], to baseline: [SampleRecord], setUp: (inout GateSettings) -> Void = { _ in }
  ) throws -> Comparison {
    var policy = GatePolicy(HarnessConfig())
    setUp(&policy.settings)
    return try Comparison(run: Run(run), baseline: Run(baseline), policy: policy)
  }

  @Test func brandAccuracyFailsPastTheToleranceEvenIfItCouldBeNoise() throws {
    #expect(try compare(losing(.brand, on: 3, of: 300), to: records(300)).verdict == .passed)
    let beyond = try compare(losing(.brand, on: 4, of: 300), to: records(300))
    #expect(beyond.verdict == .failed)
    #expect(beyond.checks[0].pValue?.adjusted == 0.0625)
  }

  @Test(arguments: [
    (1, 100, GateVerdict.passed), (4, 100, .warned), (9, 1000, .warned), (9, 100, .failed),
  ])
  func otherChecksNeedSizeAndSignificance(lost: Int, count: Int, verdict: GateVerdict) throws {
    let run = losing(.rn, on: lost, of: count)
    #expect(try compare(run, to: records(count)).verdict == verdict)
    #expect(
      try compare(run, to: records(count)) { $0.strict = true }.verdict
        == (verdict == .passed ? .passed : .failed))
  }

  @Test func aFieldThatTakesOthersWithItIsTheLikelyCause() throws {
    func cause(losingBrandOn lost: Range<Int>, rnOn lostNumbers: Int = 20) throws -> TagField? {
      let run = losing(.rn, on: lostNumbers, of: 100).enumerated().map { number, record in
        record.changed { if lost.contains(number) { $0.answers[.brand] = nil } }
      }
      return try compare(run, to: records(100)).commonCause?.field
    }
    #expect(try cause(losingBrandOn: 0..<5) == .rn)
    #expect(try cause(losingBrandOn: 0..<3, rnOn: 4) == .rn)
    #expect(try cause(losingBrandOn: 0..<20) == nil)
    #expect(try cause(losingBrandOn: 50..<55) == nil)
  }

  @Test func manyPhotosOfOneGarmentAreOnePieceOfEvidence() throws {
    func grouped(_ records: [SampleRecord]) -> [SampleRecord] {
      records.enumerated().map { number, record in record.changed { $0.group = "\(number / 20)" } }
    }
    let comparison = try compare(grouped(losing(.rn, on: 20, of: 100)), to: grouped(records(100)))
    #expect(comparison.verdict == .warned)
    #expect(comparison.checks[1].pValue?.alone == 0.5)
  }

  /// 1,000 samples, of which the first `size` are from one small store.
  private func stores(wrong: Range<Int>, size: Int) -> [SampleRecord] {
    (0..<1000).map { number in
      SampleRecord.made(number, score: 60).changed {
        if wrong.contains(number) { $0.answers[.brand] = nil }
        $0.slices = ["store": number < size ? "small" : "\(number % 40)"]
      }
    }
  }

  @Test func aSliceOfFiveGarmentsThatGoesWhollyWrongFails() throws {
    let five = try compare(stores(wrong: 0..<5, size: 5), to: stores(wrong: 0..<0, size: 5))
    #expect(five.failedChecks == ["brand_accuracy[store=small]", "band_score[store=small]"])
    #expect(try compare(stores(wrong: 0..<4, size: 4), to: stores(wrong: 0..<0, size: 4)).verdict == .passed)
  }

  @Test func aSliceFailsThoughGainsElsewhereHideIt() throws {
    let comparison = try compare(stores(wrong: 0..<8, size: 30), to: stores(wrong: 900..<930, size: 30))
    #expect(comparison.failedChecks.contains("brand_accuracy[store=small]"))
    #expect(comparison.checks[0].isImproved)
  }

  @Test func churnElsewhereExcusesNoLossOfASlicesAccuracy() throws {
    func run(wrong: (Int) -> Bool) -> [SampleRecord] {
      stores(wrong: 0..<0, size: 100).enumerated().map { number, record in
        record.changed { if wrong(number) { $0.answers[.brand] = nil } }
      }
    }
    let baseline = run { $0 >= 100 && $0 < 520 }
    let churned = run { $0 < 18 || $0 >= 600 }
    #expect(try compare(churned, to: baseline).failedChecks.contains("brand_accuracy[store=small]"))
  }

  /// The small store's sales all lie inside the narrow ranges, and a quarter of the others lie far outside.
  @Test(arguments: [(1.0, false), (5, true)])
  func widerRangesFailASliceOnlyIfItsPricesWentWrong(factor: Double, fails: Bool) throws {
    func priced(spread: Double, smallStoreFactor: Double) -> [SampleRecord] {
      stores(wrong: 0..<0, size: 20).enumerated().map { number, record in
        let price = number < 20 ? 30 * smallStoreFactor : 30
        let isFar = number >= 20 && number / 40 % 4 == 0
        return record.priced(price / spread, price, price * spread, sale: isFar ? 90 : 30)
      }
    }
    let wide = priced(spread: 1.6, smallStoreFactor: factor)
    let comparison = try compare(wide, to: priced(spread: 1.1, smallStoreFactor: 1))
    let check = try #require(comparison.checks.first { $0.name == "range_score[store=small]" })
    #expect(check.status == (fails ? .failed : .warned))
  }

  @Test func aRunCannotHideASliceByDroppingItsColumn() throws {
    let run = stores(wrong: 0..<8, size: 8).map { $0.changed { $0.slices = [:] } }
    #expect(try compare(run, to: stores(wrong: 0..<0, size: 8)).verdict == .failed)
  }

  @Test func aNewErrorFailsUnlessSomethingElseImproved() throws {
    let withError = records(200) { $0 == 199 ? $1.crashed : $1 }
    #expect(try compare(withError, to: records(200)).failedChecks == ["error_rate"])
    #expect(try compare(withError, to: losing(.brand, on: 20, of: 200)).verdict == .warned)
    let withMany = records(200) { $0 >= 190 ? $1.crashed : $1 }
    #expect(try compare(withMany, to: losing(.brand, on: 60, of: 200)).failedChecks.contains("error_rate"))
  }

  @Test(arguments: [(1.0, GateVerdict.passed), (120, .failed)])
  func aNewPriceIsJudgedAgainstThePlainAnswer(factor: Double, verdict: GateVerdict) throws {
    let priced = records(100) { number, record in
      let sale = Double(10 + number)
      return record.priced(sale * factor * 0.8, sale * factor, sale * factor * 1.2, sale: sale)
    }
    let unpriced = priced.map { $0.changed { ($0.estimate, $0.shownPrice) = (nil, nil) } }
    #expect(try compare(priced, to: unpriced).verdict == verdict)
  }

  @Test func guessingFailsAndItsRevertPasses() throws {
    let silent = losing(.rn, on: 200, of: 300)
    let guessing = records(300) { $0 < 150 ? $1.with(.rn, label: "1234", answer: "9999") : $1 }
    #expect(try compare(guessing, to: silent).failedChecks.contains("rn_claim_score"))
    #expect(try compare(silent, to: guessing).verdict == .passed)
  }

  @Test(arguments: [(1.05, GateVerdict.warned), (1.2, .failed), (0.5, .passed)])
  func aPhonesLatencyIsJudgedByItsLogarithm(factor: Double, verdict: GateVerdict) throws {
    func timed(_ factor: Double) -> [SampleRecord] {
      records(50) { number, record in
        record.changed {
          $0.instrumentation = Instrumentation(latencyMilliseconds: factor * Double(200 + number))
        }
      }
    }
    #expect(try compare(timed(factor), to: timed(1)).verdict == verdict)
  }

  @Test func aFewScansThatHangFail() throws {
    func timed(hanging: Int) -> [SampleRecord] {
      records(500) { number, record in
        record.changed {
          $0.instrumentation = Instrumentation(latencyMilliseconds: number < hanging ? 4000 : 250)
        }
      }
    }
    #expect(try compare(timed(hanging: 15), to: timed(hanging: 0)).failedChecks == ["slow_scan_rate"])
  }

  @Test func greenLightsThatComeToLoseMoneyFail() throws {
    let baseline = records(200) { $1.priced(5, 12, 40, sale: $0 < 60 ? 8 : 40) }
    let run = baseline.map { $0.changed { $0.light = .green } }
    #expect(try compare(run, to: baseline).failedChecks == ["green_loss_rate"])
    #expect(try compare(run, to: run).verdict == .passed)
  }

  @Test func aFixIsCalledAnImprovementOnlyWhereTheDataConfirmsIt() throws {
    #expect(try !compare(records(300), to: losing(.brand, on: 3, of: 300)).checks[0].isImproved)
    #expect(try compare(records(300), to: losing(.brand, on: 12, of: 300)).checks[0].isImproved)
  }

  @Test func labelsEditedAlongWithAnswersMakeNoGain() throws {
    let refreshed = records(100) { $0 < 20 ? $1.with(.brand, label: "Gap", answer: "Gap") : $1 }
    let comparison = try compare(refreshed, to: records(100))
    #expect(comparison.failedChecks.contains("brand_accuracy"))
    #expect(comparison.judgedByOldLabel.count == 20)

    let unlabelled = records(100) { $0 < 20 ? $1.with(.brand, label: nil, answer: nil) : $1 }
    #expect(try compare(refreshed, to: unlabelled).checks.allSatisfy { !$0.isImproved })
  }

  @Test func runsInDifferentCurrenciesGetNoVerdict() throws {
    let yen = Run(records(50)) { $0.tableFlags["currency"] = "JPY" }
    #expect(try Comparison(run: yen, baseline: Run(records(50))).obstacle == .otherCurrency)
  }

  @Test func onlyTheBaselinesOwnHoldoutMayBeMissing() throws {
    let baseline = records(50) { number, record in record.changed { if number < 10 { $0.split = "holdout" } }
    }
    #expect(try compare(Array(baseline[10...]), to: baseline).verdict == .passed)
    #expect(try compare(Array(baseline[11...]), to: baseline).obstacle == .removedSamples)
  }

  @Test(arguments: 0..<5 as Range<UInt64>) func randomisingThreeGarmentsInTenFails(seed: UInt64) throws {
    var random = TestRandom(seed: seed)
    let families = ["top", "outerwear", "trousers", "shorts", "skirt", "dress", "shoes", "hat"]
    let before = records(37) { number, record in
      record.changed { ($0.garment, $0.garmentLabel) = (families[number % 8], families[number % 8]) }
    }
    var after = before
    for index in after.indices.shuffled(using: &random).prefix(11) {
      after[index].garment = random.pick(families)
    }
    #expect(try compare(after, to: before).failedChecks.contains("garment_accuracy"))
  }

  @Test func removedSamplesBlockTheVerdictAndNeverFlatterIt() throws {
    let baseline = losing(.brand, on: 10, of: 100)
    let run = Array(baseline[10...])
    #expect(try compare(run, to: baseline).obstacle == .removedSamples)
    let allowed = try compare(run, to: baseline) { $0.allowRemoved = true }
    #expect(allowed.verdict == .passed)
    #expect(allowed.checks[0].baseline == 1)
    #expect(
      try compare([.made("other")], to: baseline) { $0.allowRemoved = true }.obstacle == .noSharedSamples)
  }

  @Test func bothRunsMeetTheCurrentLabels() throws {
    let run =
      records(30) { $1.with(.brand, label: $0 < 5 ? "Gap" : "NIKE", answer: "Nike") } + [
        .made("new", isRight: false)
      ]
    let comparison = try compare(run, to: records(30))
    #expect(comparison.verdict == .passed)
    #expect(comparison.changes.isEmpty)
    #expect(comparison.ids(.relabelled) == ["0", "1", "2", "3", "4"])
    #expect(comparison.ids(.added) == ["new"])
    #expect(comparison.ids(.realiased).isEmpty)
  }

  @Test func aNewAliasEarnsNoGain() throws {
    let old = SampleRecord.made(1).with(.brand, label: "Swoosh", answer: "Nike")
    let new = old.changed { $0.labels[.brand] = FieldLabel("Swoosh") { _ in "nike" } }
    let comparison = try Comparison(
      run: Run([new], aliases: ["swoosh": "nike", "nike": "nike"]),
      baseline: Run([old], aliases: ["nike": "nike"]))
    #expect(comparison.changes.isEmpty)
    #expect(comparison.ids(.realiased) == ["1"])
    #expect(comparison.ids(.relabelled).isEmpty)
  }

  @Test func aColumnThatIsNoLongerAnsweredWarns() throws {
    let run = records(10) { _, record in
      record.changed {
        $0.omitted = OmittedAnswers()
        $0.omitted?.fields = [.rn]
      }
    }
    let comparison = try Comparison(run: Run(run) { $0.source = .predictions }, baseline: Run(records(10)))
    #expect(
      comparison.checks.filter { $0.status == .warned }.map(\.name) == ["rn_accuracy", "rn_claim_score"])
  }

  @Test func limitsHoldWhateverTheBaseline() throws {
    let run = losing(.brand, on: 20, of: 100)
    #expect(try compare(run, to: run) { $0.floors = ["brand_accuracy": 0.8] }.verdict == .passed)
    #expect(try compare(run, to: run) { $0.floors = ["brand_accuracy": 0.81] }.verdict == .failed)
    #expect(try compare(run, to: run) { $0.ceilings = ["price_mdape": 0.5] }.verdict == .failed)
    #expect(throws: InputError.self) { try compare(run, to: run) { $0.floors = ["brand_acuracy": 0.5] } }
  }

  @Test func agreementIsAboutSamenessNotRightness() throws {
    let harness = Run([.made(1, isRight: false), .made(2), .made(3, score: 60), .made(4)])
    let phone = Run([.made(1, isRight: false), .made(2, isRight: false), .made(3), .made(4).crashed]) {
      $0.source = .predictions
    }
    for (run, baseline) in [(harness, phone), (phone, harness)] {
      let agreement = try #require(
        try Comparison(run: run, baseline: baseline).agreement)
      #expect(agreement.fields[0].overall == Share(hits: 2, of: 3))
      #expect(agreement.leftOut == 1)
      #expect(agreement.bands[0].harnessCounts == [2, 1, 0, 0])
    }
    #expect(try Comparison(run: harness, baseline: harness).agreement == nil)
  }
}
