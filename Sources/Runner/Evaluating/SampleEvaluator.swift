import Datasets
import Judging
import RunRecord
import Synchronization
import TagPipeline

/// Runs the pipeline on what was seen of a sample, then judges the answers. Safe to share between workers.
package final class SampleEvaluator: Sendable {
  private struct ReviewKey: Hashable {
    let query: PriceQuery
    let brands: [String]
    let garment: String?
  }

  private static let shownComps = 40
  private static let rememberedEstimates = 100_000
  /// An estimate from fewer comps of a brand is quickly made again, and not worth its memory.
  private static let compsWorthRemembering = 256

  private let inputs: RunInputs
  private let pipeline: Pipeline
  private let estimates = Mutex<[PriceQuery: PriceEstimate?]>([:])
  private let reviews = Mutex<[ReviewKey: CompReview]>([:])
  /// By position, and only in a run so small that the report shows every sample.
  private let scans = Mutex<[Int: ScanResult]>([:])

  package init(_ inputs: RunInputs) {
    self.inputs = inputs
    pipeline = inputs.loaded.pipeline
  }

  /// Evaluates the sample at `position` in `RunInputs.samples`.
  func finish(at position: Int, observed: ObservedSample, isGarmentLabel: Bool) throws -> FinishedSample {
    var record = inputs.record(at: position, observed: observed, isGarmentLabel: isGarmentLabel)
    var timing = SampleTiming(id: record.id)
    timing.read = observed.milliseconds
    timing.isCached = observed.isReused
    guard record.error == nil else {
      return FinishedSample(record: record, line: try record.line(), timing: timing)
    }

    let item = inputs.item(of: record)
    let (scan, query) = timedScan(of: observed, item: item, timing: &timing)
    if inputs.samples.count <= inputs.manifest.config.report.shownSamples {
      scans.withLock { $0[position] = scan }
    }
    record.take(scan.appraisal, catalog: pipeline.catalog, keys: inputs.keys)
    if let query, let estimate = scan.appraisal.estimate {
      let review = review(estimate, for: query, of: record)
      record.compMatchShare = review?.matchShare
      record.compMedian = review?.medianPrice
    }
    record.tagPhotos = scan.tagPhotos.compactMap { observed.name(of: observed.observed[$0]) }
    record.lostPhotos = observed.lostPhotos
    record.withSecondTagPhoto = answersWithSecondTagPhoto(of: observed, item: item)
    record.failure = Diagnosis(record: record, transcript: scan.transcript, catalog: pipeline.catalog)
      .cause(under: inputs.manifest.outcome)
    let line = try record.line(with: observed.stored(transcript: scan.transcript))
    return FinishedSample(record: record, line: line, timing: timing)
  }

  /// What the report shows of a sample; the caller adds the thumbnails.
  func detail(of stored: StoredSample) -> SampleDetail {
    let record = stored.record
    var detail = SampleDetail(id: record.id)
    guard let observed = ObservedSample(inputs.samples[record.position], stored: stored.observations) else {
      return detail
    }
    let item = inputs.item(of: record)
    let scan =
      scans.withLock { $0[record.position] }
      ?? pipeline.scan(observed.observations, item: item, tagPhotos: tagPhotos, pricing: estimate(for:))
    detail.transcript = StoredTranscript(scan.transcript)
    detail.appraisal = StoredAppraisal(scan.appraisal)
    detail.photos = observed.shownPhotos(chosen: scan.tagPhotos)
    detail.comps = pipeline.comps(behind: scan.appraisal, item: item, limit: Self.shownComps)
      .map(StoredCompUse.init)
    return detail
  }

  private var tagPhotos: Int { pipeline.config.scan.tagPhotos }

  private func timedScan(of observed: ObservedSample, item: ItemContext, timing: inout SampleTiming)
    -> (ScanResult, PriceQuery?)
  {
    let start = ContinuousClock.now
    var pricing = Duration.zero
    var asked: PriceQuery?
    let scan = pipeline.scan(observed.observations, item: item, tagPhotos: tagPhotos) { query in
      let start = ContinuousClock.now
      defer { pricing += start.duration(to: .now) }
      asked = query
      return estimate(for: query)
    }
    timing.identify = (start.duration(to: .now) - pricing) / .milliseconds(1)
    timing.price = pricing / .milliseconds(1)
    return (scan, asked)
  }

  /// Holds the kept comps against the sample's labels, once the pipeline has answered.
  private func review(_ estimate: PriceEstimate, for query: PriceQuery, of record: SampleRecord)
    -> CompReview?
  {
    let key = ReviewKey(
      query: query, brands: record.labels[.brand]?.values ?? [],
      garment: inputs.samples[record.position].item.garment)
    let isWorthRemembering = !query.isUnique && estimate.compCount >= Self.compsWorthRemembering
    if isWorthRemembering, let known = reviews.withLock({ $0[key] }) { return known }
    let item = TrueItem(brands: key.brands, garment: key.garment, catalog: pipeline.catalog)
    let review = pipeline.review(estimate, for: query, against: item)
    guard isWorthRemembering else { return review }
    reviews.withLock { known in
      if known.count < Self.rememberedEstimates { known[key] = review }
    }
    return review
  }

  /// What a scan of two tag photos would have given; `nil` where that is no other scan.
  private func answersWithSecondTagPhoto(of observed: ObservedSample, item: ItemContext) -> OtherAnswers? {
    guard tagPhotos == 1, observed.observations.count(where: \.wasRead) > 1 else { return nil }
    let appraisal = pipeline.scan(observed.observations, item: item, tagPhotos: 2, pricing: estimate(for:))
      .appraisal
    var other = SampleRecord(id: "")
    other.take(appraisal, catalog: pipeline.catalog, keys: inputs.keys)
    return OtherAnswers(answers: other.answers, band: appraisal.band)
  }

  /// The pipeline's estimate, remembered because many items ask for the same.
  private func estimate(for query: PriceQuery) -> PriceEstimate? {
    guard !query.isUnique else { return pipeline.estimate(for: query) }
    if let known = estimates.withLock({ $0[query] }) { return known }
    let estimate = pipeline.estimate(for: query)
    if let estimate, estimate.match != .category, estimate.compCount < Self.compsWorthRemembering {
      return estimate
    }
    estimates.withLock { known in
      if known.count < Self.rememberedEstimates { known[query] = .some(estimate) }
    }
    return estimate
  }
}
