import Basics
import Datasets
import Foundation
import Observing
import RunRecord
import Synchronization
import TagPipeline

/// Samples that were observed once, and can then be appraised under any number of configs.
package final class Replay: Sendable {
  private struct Entry: Sendable {
    /// The labels, or the whole record of a sample that could not be read.
    var record: SampleRecord
    var photos: [PhotoObservation]
    var item: ItemContext
    /// What the run's own config reads in the photos, which most other configs read too.
    var reading: Pipeline.Reading?
  }

  private typealias Estimates = [PriceQuery: PriceEstimate?]

  package let manifest: RunManifest
  private let inputs: RunInputs
  /// By the position in `RunInputs.samples`.
  private let entries: [Int: Entry]
  /// The latest replay's estimates. They serve the next one too, unless it changes how items are priced.
  private let latest = Mutex<(config: PipelineConfig, estimates: Estimates)?>(nil)

  package init(of positions: [Int], in inputs: RunInputs, source: ObservationSource, workers: RunWorkers)
    throws
  {
    let store = ObservationStore(cache: workers.cache, journal: nil)
    let (observed, isGarmentLabel) = try source.observe(
      positions, of: inputs.samples, workers: workers, store: store)
    try source.observers.map(store.finish)

    let pipeline = inputs.loaded.pipeline
    let entries = Array(zip(positions, observed)).parallelMap { position, observed in
      let record = inputs.record(at: position, observed: observed, isGarmentLabel: isGarmentLabel)
      let reading = record.error == nil ? pipeline.read(observed.observations) : nil
      return Entry(
        record: record, photos: observed.observations, item: inputs.item(of: record), reading: reading)
    }
    if let failure = NothingRead(entries.map(\.record)) { throw failure }
    var manifest = inputs.manifest
    source.describe(in: &manifest, samples: inputs.samples)
    self.manifest = manifest
    self.inputs = inputs
    self.entries = Dictionary(uniqueKeysWithValues: zip(positions, entries))
  }

  /// What a run with this config would record, as far as the gate's scores need it.
  @Sendable package func records(at positions: [Int], under config: PipelineConfig) -> [SampleRecord] {
    let pipeline = inputs.loaded.pipeline.reconfigured(config)
    let readsAlike = config.reads(like: inputs.loaded.pipeline.config)
    var estimates = latest.withLock { $0?.config.prices(like: config) == true ? $0?.estimates : nil } ?? [:]
    defer { latest.withLock { [estimates] in $0 = (config, estimates) } }
    return positions.compactMap { entries[$0] }.map { entry in
      var record = entry.record
      guard let reading = entry.reading else { return record }
      let scan = pipeline.scan(readsAlike ? reading : pipeline.read(entry.photos), item: entry.item) {
        query in
        if let known = estimates[query] { return known }
        let estimate = pipeline.estimate(for: query)
        estimates[query] = .some(estimate)
        return estimate
      }
      record.take(scan.appraisal, catalog: pipeline.catalog, keys: inputs.keys)
      return record
    }
  }
}
