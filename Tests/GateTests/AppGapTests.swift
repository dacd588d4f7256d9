import Gate
import Judging
import RunRecord
import Statistics
import TagPipeline
import Testing

struct AppGapTests {
  /// 400 photos with comps and both image scores.
  private var run: Run

  init() {
    let records = (0..<400).map { number in
      var record = SampleRecord(id: "\(number)")
      record.photoDigest = "digest"
      record.signals = ["visual match": 0.5, "garment type": 0.5]
      return record
    }
    run = Run(manifest: RunManifest(datasetName: "tags", sampleCount: 400), records: records)
    run.manifest.engine = "neural"
    run.manifest.compCount = 100
  }

  private mutating func changeRecords(from first: Int = 0, _ change: (inout SampleRecord) -> Void) {
    for index in run.records.indices.dropFirst(first) { change(&run.records[index]) }
  }

  @Test func photosWithCompsAndImageScoresAreLikeTheApp() { #expect(AppGap.all(in: run) == []) }

  @Test mutating func eachGapOfTheManifestIsNamed() {
    let shard = RunManifest.Shard(index: 1, count: 2)
    run.manifest.hasSyntheticComps = true
    run.manifest.shard = shard
    run.manifest.engine = "tesseract"
    run.manifest.compCount = 0
    #expect(AppGap.all(in: run) == [.syntheticComps, .shard(shard), .tesseractEngine, .noComps])
  }

  @Test mutating func aSignalWithWeightMustBeOnNearlyAllSamples() {
    changeRecords(from: 380) { $0.signals["visual match"] = nil }
    #expect(AppGap.all(in: run) == [])
    changeRecords(from: 1) { $0.signals["visual match"] = nil }
    #expect(AppGap.all(in: run) == [.missingImageSignal(.visual, present: Share(hits: 1, of: 400))])
    run.manifest.config.pipeline.identification.weights.visualMatch = 0
    #expect(AppGap.all(in: run) == [])
  }

  @Test mutating func textIsLikeTheAppOnlyIfAPhoneReadIt() {
    changeRecords(from: 1) { $0.photoDigest = nil }
    #expect(AppGap.all(in: run) == [.typedText(samples: 399)])
    changeRecords { $0.device = "iPhone15,2" }
    #expect(AppGap.all(in: run) == [])
  }

  @Test mutating func predictionsMustSayWhoIsEligibleAndGivePrices() {
    run.manifest.source = .predictions
    #expect(AppGap.all(in: run) == [.eligibilityNotGiven])
    changeRecords { $0.isEligibilityGiven = true }
    #expect(AppGap.all(in: run) == [])
    changeRecords { record in
      record.isEligibleForHigh = false
      record.salePrice = 20
      record.omitted = OmittedAnswers()
      record.omitted?.middle = true
    }
    #expect(AppGap.all(in: run) == [.noneEligible, .pricesNotGiven])
  }
}
