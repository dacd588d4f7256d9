import Judging
import RunRecord
import TagPipeline
import Testing

@Suite struct PriceDiagnosisTests {
  /// The cause for a sale just under a range from 30 to 60, after some change.
  private func cause(_ change: (inout SampleRecord) -> Void) -> FailureCause? {
    var record = SampleRecord(id: "a")
    record.salePrice = 28
    record.estimate = PriceRange(low: 30, middle: 45, high: 60)
    record.rawEstimate = record.estimate
    record.match = .garment
    record.compCount = 20
    record.compMatchShare = 1
    record.compMedian = 44
    record.band = .medium
    change(&record)
    return Diagnosis(record: record, transcript: nil, catalog: .builtIn).cause(under: .price)
  }

  @Test func aMissIsPutDownToItsEarliestCause() {
    #expect(cause { $0.salePrice = 40 } == nil)
    #expect(cause { _ in } == .priceOutsideRange)
    #expect(cause { $0.match = .category } == .poorCompRetrieval)
    #expect(cause { $0.compCount = 4 } == .poorCompRetrieval)
    #expect(cause { $0.compMatchShare = 0.2 } == .compMismatch)
    #expect(cause { $0.compMedian = 32 } == .outlierDistortion)
    #expect(cause { $0.salePrice = 10 } == .miscalibration)
  }

  @Test func aBrandThatThePhotoDoesNotShowIsNoFaultOfTheReader() {
    let found = cause {
      $0.labels[.brand] = ComparisonKeys(aliases: [:]).label("Gap", for: .brand)
      $0.isBrandHidden = true
    }
    #expect(found == .noVisibleTag)
  }
}
