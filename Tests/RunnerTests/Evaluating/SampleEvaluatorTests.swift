import Datasets
import Foundation
import Judging
import Observing
import RunRecord
import TagPipeline
import TestSupport
import Testing

@testable import Runner

private func inputs(_ labels: String, in scratch: Scratch) throws -> RunInputs {
  try scratch.write(labels, to: "labels.csv")
  try scratch.write("brand,price\nAlpenglow,10\nAlpenglow,20\nAlpenglow,30\n", to: "comps.csv")
  var sources = PipelineSources(tableOptions: TableOptions())
  sources.catalogOnly = try scratch.write("brand,rn\nAlpenglow,11111\nBrindlewick,\n", to: "brands.csv")
  return try RunInputs(dataset: scratch.url, split: nil, outcome: .brand, sources: sources)
}

@Suite struct SampleEvaluatorTests {
  @Test(
    arguments: [
      ("ALPENGLOW,Alpenglow,text,,20", nil), ("ALPENGLOW,Alpen|glow,text,,", nil),
      ("100% COTTON,none,text,,", nil), (",Alpenglow,text,,", .noText),
      ("QUILLFEATHER,Quillfeather,text,,", .brandNotInCatalog), ("A7XQ W,Alpenglow,text,,", .misread),
      ("RN 22222,Brindlewick,none,,", .numberNotInCatalog), ("100% WOOL,Alpenglow,logo,,", .brandNotPrinted),
      ("BRINDLEWICK,Alpenglow,text,,", .wrongBrandChosen), ("ALPENGLOW,none,text,,", .falseBrandClaim),
      ("ALPENGLOW,Alpenglow,text,M,", .fieldMissed), ("BRINDLEWICK,Brindlewick,text,,20", .noComps),
      ("ALPENGLOW,Alpenglow,text,,31", .poorCompRetrieval), (",Alpenglow,no,,", .noVisibleTag),
    ] as [(String, FailureCause?)])
  func namesTheStageToFix(row: String, cause: FailureCause?) throws {
    let inputs = try inputs("id,text,brand,brand_visible,size,price\na,\(row)\n", in: Scratch())
    let transcript = Transcript(text: inputs.samples[0].text ?? "")
    let photo = ObservedPhoto(.success(PhotoObservation(transcript: transcript)))
    let observed = ObservedSample(inputs.samples[0], photos: [photo])
    #expect(
      try SampleEvaluator(inputs).finish(at: 0, observed: observed, isGarmentLabel: false).record.failure
        == cause)
  }

  @Test func predictionsAreJudgedOnlyOnTheirColumns() throws {
    let scratch = try Scratch()
    let inputs = try inputs(
      "id,text,brand,size,price\na,x,Alpenglow,M,20\nb,x,Alpenglow,M,20\nc,x,none,M,20\n", in: scratch)
    let file = try scratch.write(
      "id,brand,price_mid,score,band\na,ALPENGLOW,25,90,\nb,,,90,medium\n", to: "phone.csv")
    let scorer = try PredictionScorer(inputs, predictions: file, options: TableOptions())
    let records = (0..<3).map(scorer.record(at:))
    #expect(records.map { $0.isRight(.brand) } == [true, false, false])
    #expect(records.map(\.band) == [.high, .medium, .insufficient])
    #expect(records.map(\.failure) == [nil, .noBrandClaimed, .error])
    #expect(records.allSatisfy { $0.isRight(.size) == nil })
    #expect(records.allSatisfy { $0.isCorrect(under: .price) == nil })
    #expect(records[0].estimatedMiddle == 25)
    #expect(records[0].estimatedEnds == nil)
  }

  @Test(arguments: 0..<10 as Range<UInt64>)
  func shardsShowAllThatTheWholeRunShows(seed: UInt64) {
    var random = TestRandom(seed: seed)
    let records = (0..<300).map { position in
      var record = SampleRecord(id: "s\(position)", position: position)
      record.band = random.pick(Band.allCases)
      record.failure = random.pick([nil, nil, .misread, .noComps])
      return record
    }
    func shown(_ records: [SampleRecord]) -> Set<String> {
      var shown = ShownSamples(baseline: nil)
      for (index, record) in records.enumerated() { shown.consider(record, at: index) }
      return Set(shown.indices(limit: 40).map { records[$0].id })
    }
    let byShards = (0..<3).flatMap { shard in shown(records.filter { $0.position % 3 == shard }) }
    #expect(shown(records).count == 40)
    #expect(shown(records).isSubset(of: byShards))
  }

  @Test func findsTheCommitAsGitDoes() throws {
    let scratch = try Scratch()
    let script = """
      git init -q main && cd main && git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m t
      git worktree add -q ../tree && git pack-refs --all && git rev-parse HEAD
      """
    let commit = String(try scratch.run(["sh", "-c", script]).output.dropLast())
    #expect(CheckedOutCommit.commit(inCheckout: scratch["main"]) == commit)
    #expect(CheckedOutCommit.commit(inCheckout: scratch["tree"]) == commit)
  }
}
