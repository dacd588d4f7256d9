import MadeUpRuns
import RunRecord
import Scoring
import Testing
import Trends

private func ranking(_ runs: Run...) throws -> Ranking {
  try #require(Ranking(runs.map { Ranking.Entry(name: "run", run: $0, timings: []) }))
}

/// A run of 200 samples that is wrong on the first few.
private func run(wrong: Int, group: (Int) -> String? = { _ in nil }) -> Run {
  Run((0..<200).map { .made($0, isRight: $0 >= wrong, group: group($0)) })
}

struct RankingTests {
  @Test func aRankCountsOnlyTheRunsThatAreSignificantlyBetter() throws {
    let ranked = try ranking(run(wrong: 60), run(wrong: 10), run(wrong: 12), run(wrong: 10), run(wrong: 30))
    #expect(ranked[.brandAccuracy]?.ranks == [5, 1, 1, 1, 4])
    #expect(ranked[.wrongClaimRate]?.ranks == [5, 1, 1, 1, 4])
    #expect(ranked[.priceMdape] == nil)
    #expect(ranked.disagreements.count == 50)
  }

  @Test func manyPhotosOfFewGarmentsTellNothingApart() throws {
    let byTwenty = { (sample: Int) in "g\(sample / 20)" }
    #expect(
      try ranking(run(wrong: 0, group: byTwenty), run(wrong: 60, group: byTwenty))[.brandAccuracy]?.ranks == [
        1, 1,
      ])
  }

  @Test func onlySharedSamplesCount() throws {
    let easyHalf = Run(Array(run(wrong: 100).records.suffix(100)))
    let ranked = try ranking(run(wrong: 100), easyHalf)
    #expect(ranked[.brandAccuracy]?.estimates.map(\.value) == [1, 1])
    #expect(ranked.candidates.map(\.leftOut) == [100, 0])
    #expect(
      Ranking([Run([.made("a")]), Run([.made("b")])].map { .init(name: "run", run: $0, timings: []) }) == nil)
  }

  @Test func aRunCannotWinByItsOwnLabelsOrAliases() throws {
    let relabelled = Run((0..<200).map { .made($0).with(.brand, label: "Gap", answer: "Gap") })
    let merged = Run(run(wrong: 200).records, aliases: ["gap": "nike"])
    let ranked = try ranking(run(wrong: 20), relabelled, merged)
    #expect(ranked[.brandAccuracy]?.estimates.map(\.value) == [0.9, 0, 0])
    #expect(ranked.relabelledCount == 200)
  }

  @Test func withholdingHardPricesWinsNoRank() throws {
    let all = (0..<200).map { SampleRecord.made($0).priced(10, 20, 30, sale: $0 < 120 ? 90 : 20) }
    let easy = all.enumerated().map {
      $0.offset < 120 ? $0.element.changed { $0.estimate = nil } : $0.element
    }
    let ranked = try ranking(Run(all), Run(easy))
    #expect(ranked[.priceMdape]?.ranks == [1, 1])
    #expect(ranked[.rangeCoverage]?.ranks == [1, 1])
    #expect(ranked[.pricedRate]?.ranks == [1, 2])
  }

  @Test func silenceIsNoEvidenceAboutWrongClaims() throws {
    let talkative = run(wrong: 1)
    let quiet = Run(
      talkative.records.map { record in record.changed { if Int($0.id) ?? 0 > 4 { $0.answers = [:] } } })
    #expect(try ranking(talkative, quiet)[.wrongClaimRate]?.ranks == [1, 1])
  }

  @Test func aScoreThatTellsRightFromWrongWinsOnAUROC() throws {
    func scored(_ score: (Int) -> Int) -> Run {
      Run((0..<200).map { .made($0, isRight: $0 >= 60, score: score($0)) })
    }
    let blind = scored { 40 + $0 % 50 }
    #expect(try ranking(blind, scored { $0 < 50 ? 20 : 40 + $0 % 50 })[.auroc]?.ranks == [2, 1])
    #expect(try ranking(blind, scored { 40 + ($0 + 1) % 50 })[.auroc]?.ranks == [1, 1])
  }

  @Test func betterPricesWin() throws {
    func priced(middle: Double) -> Run {
      Run((0..<60).map { .made($0).priced(middle / 2, middle, middle * 2, sale: 20 + Double($0 % 5)) })
    }
    let ranked = try ranking(priced(middle: 70), priced(middle: 22))
    #expect(
      [Metric.priceMdape, .rangeScore, .priceLogError].map { ranked[$0]?.ranks } == [
        [2, 1], [2, 1], [2, 1],
      ])
  }
}
