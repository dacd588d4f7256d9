import Analysis
import Basics
import RunRecord
import Statistics
import TagPipeline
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
    var terms = GateTerms(HarnessConfig(), outcome: .brand)
    setUp(&terms.gate)
    return try Comparison(run: Run(run), baseline: Run(baseline), terms: terms)
  }

  @Test func brandAccuracyFailsPastTheToleranceEvenIfItCouldBeNoise() throws {
    #expect(try compare(losing(.brand, on: 3, of: 300), to: records(300)).verdict == .passed)
    let beyond = try compare(losing(.brand, on: 4, of: 300), to: records(300))
    #expect(beyond.verdict == .failed)
    #expect(!beyond.checks[0].ruling.isSignificant)
  }

  @Test(arguments: [
    (1, 100, Comparison.Verdict.passed), (4, 100, .warned), (9, 1000, .warned), (9, 100, .failed),
  ])
  func otherChecksNeedSizeAndSignificance(lost: Int, count: Int, verdict: Comparison.Verdict) throws {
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
    #expect(comparison.checks[1].change.pValue == 0.5)
  }

  @Test func aSliceFailsThoughGainsElsewhereHideIt() throws {
    func run(wrong: Range<Int>, sliceSize: Int) -> [SampleRecord] {
      (0..<200).map { number in
        SampleRecord.made(number, isRight: !wrong.contains(number)).changed {
          $0.slices["tag"] = number < sliceSize ? "woven" : "other"
        }
      }
    }
    let comparison = try compare(run(wrong: 0..<10, sliceSize: 30), to: run(wrong: 190..<200, sliceSize: 30))
    #expect(comparison.checks.filter { $0.status == .failed }.map(\.name) == ["brand_accuracy[tag=woven]"])
    #expect(
      try compare(run(wrong: 0..<10, sliceSize: 29), to: run(wrong: 190..<200, sliceSize: 29)).verdict
        == .passed)
  }

  @Test func aRunCannotHideASliceAmongManySmallOnes() throws {
    func records(wrong: Range<Int>) -> [SampleRecord] {
      (0..<200).map { number in
        SampleRecord.made(number, isRight: !wrong.contains(number)).changed {
          $0.slices = ["tag": number < 30 ? "woven" : "other", "store": "\(number)"]
        }
      }
    }
    let run = Run(records(wrong: 0..<10)) { $0.config.gate.slices.minimumGroups = 1 }
    let comparison = try Comparison(run: run, baseline: Run(records(wrong: 190..<200)))
    #expect(comparison.failedChecks == ["brand_accuracy[tag=woven]"])
    #expect(comparison.loosenedSettings.map(\.subject) == ["gate.slices.minimumGroups"])
  }

  @Test func aNewErrorFailsEvenWhenAnotherIsCured() throws {
    let comparison = try compare(
      records(200) { $0 == 0 ? $1.crashed : $1 }, to: records(200) { $0 == 1 ? $1.crashed : $1 })
    #expect(comparison.checks.filter { $0.status == .failed }.map(\.name) == ["error_rate"])
  }

  @Test func pricingFewerSamplesIsAMiss() throws {
    let baseline = records(100) { $1.priced(10, 20, 30, sale: 20) }
    let run = baseline.enumerated().map { number, record in
      record.changed { if number < 20 { $0.estimate = nil } }
    }
    #expect(
      try compare(run, to: baseline).checks.filter { $0.status == .failed }.map(\.name) == [
        "priced_within_25_share", "priced_rate",
      ])
  }

  @Test func harmfulSharesAreReportedAsRising() throws {
    let run = records(100) { $0 < 10 ? .made($0, isRight: false) : $1 }
    let check = try #require(
      try compare(run, to: records(100)).checks.first { $0.criterion == .notWrongAndHigh })
    #expect(check.after == Share(hits: 10, of: 100))
    #expect(check.difference.value == 0.1)
    #expect(check.status == .failed)
  }

  @Test func removedSamplesBlockTheVerdictAndNeverFlatterIt() throws {
    let baseline = losing(.brand, on: 10, of: 100)
    let run = Array(baseline[10...])
    #expect(try compare(run, to: baseline).obstacle == .removedSamples)
    let allowed = try compare(run, to: baseline) { $0.allowRemoved = true }
    #expect(allowed.verdict == .passed)
    #expect(allowed.checks[0].before.value == 1)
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
      run: Run([new], aliases: ["swoosh": "nike"]), baseline: Run([old]))
    #expect(comparison.changes.isEmpty)
    #expect(comparison.ids(.realiased) == ["1"])
    #expect(comparison.ids(.relabelled).isEmpty)
    #expect(comparison.rightByNewAlias == ["1"])
  }

  @Test func aColumnThatIsNoLongerAnsweredWarns() throws {
    let run = records(10) { _, record in
      record.changed {
        $0.omitted = OmittedAnswers()
        $0.omitted?.fields = [.rn]
      }
    }
    #expect(
      try compare(run, to: records(10)).checks.filter { $0.status == .warned }.map(\.name) == ["rn_accuracy"])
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
