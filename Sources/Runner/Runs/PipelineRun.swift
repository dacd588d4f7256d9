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
    let observe = { @Sendable [source, samples = inputs.samples] (position: Int, tools: RunWorkers.Tools) in
      let sample = samples[position]
      return ObservedSample(
        sample, photos: try source.photos(of: sample, sessions: tools.sessions, store: store))
    }

    let early = try observeEarlyIfNeeded(by: observe)
    let wasGarmentSeen = early.values.contains { $0.observations.contains(where: \.namesGarment) }
    let isGarmentLabel = source.namesGarments ?? wasGarmentSeen
    try workers.makeSamples(at: manifest.positions, isSlow: isSlow) { [evaluator] position, tools in
      let observed = try early[position] ?? observe(position, tools)
      let wasNamed = observed.observations.contains(where: \.namesGarment)
      return try evaluator.finish(
        at: position, observed: observed, isGarmentLabel: isGarmentLabel || wasNamed)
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
  private func observeEarlyIfNeeded(
    by observe: @escaping @Sendable (Int, RunWorkers.Tools) throws -> ObservedSample
  ) throws -> [Int: ObservedSample] {
    guard source.namesGarments == nil, inputs.samples.contains(where: { $0.item.garment != nil }) else {
      return [:]
    }
    var observed: [ObservedSample] = []
    try workers.process(manifest.positions, isSlow: isSlow, work: observe) { observed.append($0) }
    return Dictionary(uniqueKeysWithValues: zip(manifest.positions, observed))
  }
}
