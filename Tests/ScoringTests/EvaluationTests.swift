import MadeUpRuns
import RunRecord
import Scoring
import Statistics
import TagPipeline
import TestSupport
import Testing

struct EvaluationTests {
  private func share(_ hits: Int, of count: Int) -> Estimate { Share(hits: hits, of: count).estimate }

  @Test func noneLabelsRewardSilenceButGiveNothingToRead() {
    let evaluation = Evaluation(
      Run([
        .made(1).with(.rn, label: "none", answer: nil).with(.size, label: "M|L", answer: "L"),
        .made(2).with(.rn, label: "none", answer: "54023").with(.size, label: nil, answer: "S"),
        .made(3).with(.brand, label: "none", answer: nil),
        .made(4).with(.brand, label: "Nike", answer: nil).changed { $0.isBrandPrinted = false },
      ]))
    #expect(evaluation[.brandAccuracy] == share(3, of: 4))
    #expect(evaluation[.accuracy(of: .rn)] == share(1, of: 2))
    #expect(evaluation[.readRate].value == 1)
    #expect(evaluation[.readRate].count == 3)
    #expect(evaluation[.wrongClaimRate].value == 0.25)
    #expect(evaluation[.wrongClaimRate].count == 4)
    #expect(evaluation[.accuracy(of: .country)] == Estimate())
    #expect(evaluation.all.correct == Share(hits: 2, of: 4))
  }

  @Test func anErrorIsWrongEvenOnANoneLabel() {
    let crashed = SampleRecord.made(2).with(.rn, label: "none", answer: nil).priced(1, 2, 3, sale: 2).crashed
    let evaluation = Evaluation(Run([.made(1), crashed]))
    #expect(evaluation[.brandAccuracy] == share(1, of: 2))
    #expect(evaluation[.accuracy(of: .rn)] == share(0, of: 1))
    #expect(evaluation[.errorRate] == share(1, of: 2))
    #expect(evaluation[.rescanPromptRate] == share(1, of: 2))
    #expect(evaluation[.pricedRate] == share(0, of: 1))
    #expect(evaluation[.auroc].value == 1)
    #expect(evaluation[.aurocClaimed] == Estimate(count: 1))
    #expect(evaluation.failures.map(\.examples) == [["2"]])
  }

  @Test func priceLimitsIncludeTheirEnds() {
    let evaluation = Evaluation(
      Run([
        .made(1).priced(10, 24, 30, sale: 19.2), .made(2).priced(10, 15, 20, sale: 20),
        .made(3).priced(11, 20, 30, sale: 10), .made(4).changed { $0.salePrice = 5 },
      ]))
    #expect(evaluation[.pricedRate] == share(3, of: 4))
    #expect(evaluation[.priceWithin25] == share(2, of: 3))
    #expect(evaluation[.priceOverRate] == share(1, of: 3))
    #expect(evaluation[.rangeCoverage] == share(2, of: 3))
    #expect(abs((evaluation[.priceMdape].value ?? 0) - 0.25) < 1e-9)
  }

  @Test func shownPricesAreJudgedApartFromAllEstimates() {
    let widened = PriceRange(low: 5, middle: 20, high: 35)
    let evaluation = Evaluation(
      Run([
        .made(1, score: 40).priced(10, 20, 30, sale: 33, comps: 9).changed { $0.shownPrice = widened },
        .made(2, score: 10).priced(10, 20, 30, sale: 50, comps: 10),
      ]))
    #expect(evaluation.pricing.all[.rangeCoverage] == share(0, of: 2))
    #expect(evaluation.shownPricing.all[.rangeCoverage] == share(1, of: 1))
    #expect(evaluation.pricing.byCompCount.map(\.cohort.count) == [0, 1, 1, 0])
    #expect(evaluation.pricing.byCompCount.map(\.targetCoverage) == [nil, 0.6, 0.7, 0.8])
  }

  @Test func theLightIsJudgedByWhatTheSaleMade() {
    // A middle of $40 is green on Poshmark. There $8 leaves $5.05, $30 leaves $24, and the item costs $7.
    let evaluation = Evaluation(
      Run([
        .made(1).priced(20, 40, 60, sale: 8), .made(2).priced(20, 40, 60, sale: 30),
        .made(3, score: 10).priced(20, 40, 60, sale: 30), .made(4, score: 40).priced(3, 5, 9, sale: 30),
        .made("unsold"),
      ]))
    #expect(evaluation[.greenRate] == share(2, of: 4))
    #expect(evaluation[.greenLossRate] == share(1, of: 2))
    #expect(abs((evaluation[.greenProfit].value ?? 0) - (17 - 1.95) / 2) < 1e-9)
    #expect(evaluation[.missedBuyRate] == share(2, of: 3))
    #expect(evaluation.lights.map(\.cohort.count) == [2, 0, 1, 1, 4])
    #expect(evaluation.lights.map(\.missedBuys.hits) == [2, 2, 1, 0, 0])
  }

  @Test func thereIsNoLightInACurrencyThatTheConfigHasNoAmountsFor() {
    var run = Run([.made(1).priced(20, 40, 60, sale: 30)]) { $0.tableFlags["currency"] = "JPY" }
    #expect(Evaluation(run)[.greenRate].count == 0)
    run.manifest.config.pipeline.shopper.currency = "JPY"
    #expect(Evaluation(run)[.greenRate].value == 1)
  }

  @Test(
    arguments: [
      (90, true, 3), (60, true, 2), (40, true, 1), (90, false, -24), (60, false, -5), (40, false, -1),
      (10, false, 0),
    ]
      as [(Int, Bool, Double)])
  func theBandScoreStakesEachBandThatAClaimReaches(score: Int, isRight: Bool, expected: Double) throws {
    let value = try #require(
      [SampleRecord.made(1, isRight: isRight, score: score)].judged().value(of: .bandScore))
    #expect(abs(value - expected) < 1e-9)
  }

  @Test func morePhotosOfTheSameGarmentsNarrowNoInterval() {
    func evaluation(photos: Int) -> Evaluation {
      let records = (0..<40 * photos).map { number in
        let garment = number % 40
        return SampleRecord.made(number, isRight: garment > 5, score: 50 + garment, group: "\(garment)")
          .priced(10, 20, 30, sale: Double(5 + garment))
      }
      return Evaluation(Run(records))
    }
    func intervals(of evaluation: Evaluation) -> [Double] {
      let shares =
        evaluation.bands.flatMap { [$0.share, $0.cohort.correct] } + evaluation.thresholds.map(\.correct)
        + evaluation.reliability().map(\.correct)
      let estimates = Metric.all.map { evaluation[$0] } + shares.map(\.estimate)
      return estimates.compactMap(\.interval).flatMap { [$0.lowerBound, $0.upperBound] }
    }
    #expect(
      intervals(of: evaluation(photos: 1)).elementsEqual(intervals(of: evaluation(photos: 5))) {
        abs($0 - $1) < 1e-9
      })
  }

  @Test func demotedSamplesCountInMedium() {
    let evaluation = Evaluation(
      Run([
        .made(1), .made(2, isRight: false), .made(3, isEligible: false),
        .made(4, score: 60, isEligible: false),
      ]))
    #expect(evaluation.bands.map(\.cohort.count) == [2, 2, 0, 0])
    #expect(evaluation.bands.map(\.demoted) == [0, 1, 0, 0])
    #expect(evaluation[.highWrongRate] == share(1, of: 2))
    #expect(evaluation.thresholds[90].correct == Share(hits: 2, of: 3))
    #expect(evaluation.thresholds[90].eligibleCoverage == Share(hits: 2, of: 4))
    #expect(evaluation.thresholds[91].coverage == Share(hits: 0, of: 4))
  }

  @Test func anOmittedColumnLeavesItsMetricsEmpty() {
    var omitted = OmittedAnswers()
    omitted.fields = [.brand]
    omitted.range = true
    omitted.middle = true
    let evaluation = Evaluation(Run([.made(1).priced(1, 2, 3, sale: 2).changed { $0.omitted = omitted }]))
    for metric in [Metric.brandAccuracy, .readRate, .pricedRate, .priceMdape, .ece, .saveRate] {
      #expect(evaluation[metric] == Estimate(), "\(metric)")
    }
  }

  @Test func theOrderOfRecordsChangesNoMetric() {
    var random = TestRandom(seed: 3)
    let records = (0..<150).map { number in
      let score = Int.random(in: 0...100, using: &random)
      return SampleRecord.made(
        number, isRight: random.chance(Double(score) / 100), score: score, group: "\(number / 3)"
      )
      .priced(10, 20, 30, sale: Double.random(in: 5...40, using: &random))
    }
    let ordered = Evaluation(Run(records))
    let shuffled = Evaluation(Run(records.shuffled(using: &random)))
    #expect(ordered[.ece].interval != nil)
    #expect(ordered[.priceMdape].interval != nil)
    for metric in Metric.all { #expect(ordered[metric] == shuffled[metric], "\(metric)") }
  }

  @Test func everyFieldHasAnAccuracy() {
    #expect(TagField.allCases.allSatisfy { Metric.named("\($0.rawValue)_accuracy") == .accuracy(of: $0) })
  }

  @Test func noTwoMetricsShareAName() {
    #expect(Set(Metric.all).count == Metric.all.count)
  }
}
