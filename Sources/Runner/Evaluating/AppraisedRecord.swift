import Datasets
import Judging
import RunRecord
import TagPipeline

extension RunInputs {
  /// What the sheet may tell the pipeline.
  func item(of record: SampleRecord) -> ItemContext {
    let sample = samples[record.position]
    var item = sample.item
    item.asOf = sample.pricingDay(runDay: loaded.asOf)
    item.cost = sample.cost
    if record.garmentLabel != nil {
      item.garment = nil
      item.garmentScore = nil
    }
    return item
  }

  /// The record of a sample whose labels may have changed since the dataset was read; without an appraisal, an error.
  package func record(of sample: Sample, at position: Int, appraisal: Appraisal?) -> SampleRecord {
    let catalog = loaded.pipeline.catalog
    var record = SampleRecord(sample, position: position, catalog: catalog, keys: keys)
    if let appraisal {
      record.take(appraisal, catalog: catalog, keys: keys)
    } else {
      record.fail(because: "no photo could be read")
    }
    return record
  }
}

extension SampleRecord {
  /// Notes the sample's photos, and the phone that observed them.
  mutating func describe(_ observed: ObservedSample) {
    photoDigest = observed.digest
    photoCount = observed.photos.count > 1 ? observed.photos.count : nil
    device = observed.device
    instrumentation = observed.phoneLatency.map { Instrumentation(latencyMilliseconds: $0) }
  }

  mutating func take(_ appraisal: Appraisal, catalog: Catalog, keys: ComparisonKeys) {
    for field in TagField.allCases { claim(appraisal.tag[field], for: field, keys: keys) }
    isBrandListed = appraisal.tag.isBrandListed
    style = appraisal.style
    garment = appraisal.garment
    state = appraisal.state
    match = appraisal.estimate?.match
    priceBasis = appraisal.estimate?.basis
    compCount = appraisal.estimate?.compCount ?? 0
    estimate = appraisal.estimate?.range
    rawEstimate = appraisal.estimate?.rawRange
    shownPrice = appraisal.shownPrice
    sellThrough = appraisal.estimate?.sellThrough
    light = appraisal.advice?.light
    platform = appraisal.advice?.platform
    expectedProfit = appraisal.advice?.expectedProfit
    for signal in appraisal.signals { signals[signal.name] = signal.value }
    for factor in appraisal.estimate?.factors ?? [] { pricingFactors[factor.name] = factor.value }
    identificationScore = appraisal.identificationScore
    pricingScore = appraisal.estimate?.score
    score = appraisal.score
    isEligibleForHigh = appraisal.isEligibleForHigh
    band = appraisal.band
    let unknown = appraisal.tag.numbers.filter { catalog.brands(registeredTo: $0).isEmpty }
    unknownNumbers = unknown.isEmpty ? nil : unknown.map(\.description)
  }
}
