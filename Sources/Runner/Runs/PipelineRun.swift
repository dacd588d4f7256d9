import Datasets
import Foundation
import Observing
import RunRecord
import Workers

/// Takes each sample of a dataset, or of one shard of it, through the whole pipeline.
package struct PipelineRun: RunMaker {
  package let manifest: RunManifest
  private let inputs: RunInputs
  private let source: ObservationSource
  private let evaluator: SampleEvaluator
  private let workers: RunWorkers

  package init(_ inputs: RunInputs, shard: RunManifest.Shard?, source: ObservationSource, workers: RunWorkers)
  {
    var manifest = inputs.manifest
    manifest.shard = shard
    source.describe(in: &manifest, samples: inputs.samples)
    self.manifest = manifest
    self.inputs = inputs
    self.source = source
    self.workers = workers
    evaluator = SampleEvaluator(inputs)
  }

  package var aliases: [String: String] { inputs.aliases }
  package var catalog: Data? { get throws { try inputs.catalog } }

  package func makeSamples(in folder: RunFolder, deliver: (FinishedSample) throws -> Void) throws {
    let journal = Journal(in: folder.url, warn: workers.warn)
    defer { journal.close() }
    let store = ObservationStore(cache: workers.cache, journal: journal)
    do {
      try makeSamples(with: store, deliver: deliver)
      try source.observers.map(store.finish)
    } catch let stray as StrayAnswer {
      journal.discard()
      throw stray
    }
  }

  private func makeSamples(with store: ObservationStore, deliver: (FinishedSample) throws -> Void) throws {
    let (early, isGarmentLabel) = try observeEarlyIfNeeded(with: store)
    try workers.makeSamples(at: manifest.positions, isSlow: isSlow) {
      [evaluator, source, samples = inputs.samples] position, tools in
      let observed =
        try early[position] ?? source.observe(samples[position], sessions: tools.sessions, store: store)
      return try evaluator.finish(at: position, observed: observed, isGarmentLabel: isGarmentLabel)
    } deliver: { sample in
      for loss in sample.record.lostPhotos { workers.warn("\(sample.record.id) goes on without \(loss)") }
      try deliver(sample)
    }
  }

  package func details(of samples: [StoredSample]) throws -> [SampleDetail] {
    try workers.makeDetails(of: samples, from: inputs, describe: evaluator.detail(of:))
  }

  private func isSlow(_ position: Int) -> Bool { source.needsObserver(for: inputs.samples[position]) }

  /// Observes every sample before any is appraised, where only that can tell whether the sheet's garment is a label.
  private func observeEarlyIfNeeded(with store: ObservationStore) throws -> (
    samples: [Int: ObservedSample], isGarmentLabel: Bool
  ) {
    guard source.namesGarments == nil, inputs.samples.contains(where: { $0.item.garment != nil }) else {
      return ([:], source.namesGarments == true)
    }
    let observed = try source.observe(manifest.positions, of: inputs.samples, workers: workers, store: store)
    return (
      Dictionary(uniqueKeysWithValues: zip(manifest.positions, observed.samples)), observed.isGarmentLabel
    )
  }
}
