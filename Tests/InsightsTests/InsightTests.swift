import MadeUpRuns
import RunRecord
import Scoring
import TagPipeline
import Testing

@testable import Insights

struct InsightTests {
  private func sample(_ id: String, label: String, answer: String?, failure: FailureCause? = nil)
    -> SampleRecord
  {
    .made(id).with(.brand, label: label, answer: answer).changed { $0.failure = failure }
  }

  private func supported(_ record: SampleRecord, number: Double = 1) -> SampleRecord {
    record.changed {
      $0.signals = ["brand text": 0.9, "registered number": number]
      $0.identificationScore = 94
    }
  }

  @Test func causesRankByTheirGainWithTheBrandFirst() {
    let records =
      [sample("a", label: "Nike", answer: nil, failure: .noText)]
      + ["b", "c"].map { sample($0, label: "Nike", answer: nil, failure: .misread) }
      + (0..<7).map {
        SampleRecord.made($0).priced(1, 2, 3, sale: 9).changed { $0.failure = .priceOutsideRange }
      }
    let ranked = Opportunity.ranked(in: Evaluation(Run(records)), catalogGain: nil)
    #expect(ranked.map(\.cause) == [.misread, .noText, .priceOutsideRange])
    #expect(ranked.map(\.metric) == [.brandAccuracy, .brandAccuracy, .rangeCoverage])
    #expect(ranked.map(\.gain) == [0.2, 0.1, 1])
  }

  @Test func aReplayCreditsTheCatalogOnlyWithTheNamesThatWereRead() throws {
    let texts = ["FERNWICK\nSIZE M", "SIZE M\n100% COTTON", "MOSSGATE", "MOSSGATE"]
    let records =
      ["a", "b"].map { sample($0, label: "Fernwick", answer: nil, failure: .brandNotInCatalog) }
      + ["c", "d"].map { sample($0, label: "Mossgate", answer: "Mossgate") }
    var run = Run(records)
    run.catalog = try StoredJSON.line(Catalog(entries: [CatalogEntry(brand: "Mossgate")]))
    let replayed = try CatalogReplay.gain(in: Evaluation(run)) { $0.map { Transcript(text: texts[$0]) } }
    #expect(replayed?.gain == 0.25)
    #expect(replayed?.isMeasured == true)
  }

  @Test func catalogGapsHoldOnlyNumbersWithSupport() {
    func read(_ id: String, _ number: String, label: String? = nil, group: String? = nil) -> SampleRecord {
      sample(id, label: "Gap", answer: "Gap").with(.rn, label: label, answer: nil)
        .changed { ($0.unknownNumbers, $0.group) = ([number], group) }
    }
    let gaps = CatalogGap.ranked(in: [
      read("labelled", "RN 900001", label: "900001"), read("misread", "RN 900007", label: "900001"),
      read("alone", "RN 900002"), read("front", "RN 900003", group: "g"),
      read("back", "RN 900003", group: "g"),
      read("first", "RN 900004"), read("second", "RN 900004"),
      sample("new", label: "Fernwick", answer: nil, failure: .brandNotInCatalog),
      sample("either", label: "Elle Jeans|Elle", answer: nil, failure: .brandNotInCatalog),
    ])
    #expect(gaps.map(\.brand) == ["Elle Jeans", "Fernwick", "Gap"])
    #expect(gaps.map(\.isBrandMissing) == [true, true, false])
    #expect(gaps.map(\.numbers) == [[], [], ["RN 900001", "RN 900004"]])
    #expect(gaps.map(\.samples) == [1, 1, 3])
  }

  @Test func onlyWellSupportedAnswersCastDoubtOnLabels() {
    let suspects = SuspectLabel.all(
      in: Run([
        supported(sample("two signals", label: "Nike", answer: "Gap")),
        supported(sample("one signal", label: "Nike", answer: "Gap"), number: 0),
        supported(sample("agrees", label: "Gap", answer: "Gap")),
        supported(sample("odd one", label: "Nike", answer: "Gap"), number: 0).changed { $0.group = "g" },
        sample("sibling", label: "Gap", answer: nil).changed { $0.group = "g" },
        supported(SampleRecord.made("known number").with(.rn, label: "900001", answer: "900002")),
        supported(SampleRecord.made("unknown number").with(.rn, label: "900001", answer: "900002"))
          .changed { $0.unknownNumbers = ["RN 900002"] },
        SampleRecord.made("cents").priced(10, 20, 30, sale: 2000),
        SampleRecord.made("few comps").priced(10, 20, 30, sale: 2000, comps: 3),
      ]))
    #expect(suspects.map(\.record.id) == ["two signals", "odd one", "known number", "cents"])
    #expect(suspects.map(\.evidence) == [.signalsAgree, .sameGarment, .registeredToBrand, .farFromComps])
  }

  @Test func confusionsLeaveOutMissingAnswers() {
    let confusions = BrandConfusion.ranked(in: [
      sample("a", label: "Gap", answer: "Nike"), sample("b", label: "Nike", answer: "Gap"),
      sample("c", label: "NIKE", answer: "Gap"), sample("d", label: "Nike", answer: nil),
    ])
    #expect(confusions.map(\.ids) == [["b", "c"], ["a"]])
  }
}
