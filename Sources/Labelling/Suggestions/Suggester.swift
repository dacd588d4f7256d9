import Datasets
import Foundation
import Observing
import Runner
import Synchronization
import TagPipeline

/// The pipeline's answers for one sample, which are `nil` when none of its photos could be read.
struct Suggestion: Sendable {
  let observed: ObservedSample
  /// The answer that a run gives, and that the labels judge.
  var appraisal: Appraisal?
  /// The unpriced answer from all the tag photos, which suggests more fields than those that a run reads.
  var scanOfAllPhotos: ScanResult?
}

/// Runs the pipeline on one sample at a time, through the cache of `run`. Any thread may ask.
final class Suggester: Sendable {
  private let source: ObservationSource
  private let loaded: LoadedPipeline
  private let store: ObservationStore
  private let sessions: Mutex<ObserverSessions?>

  init(_ setup: LabellingSetup) {
    source = setup.source
    loaded = setup.inputs.loaded
    store = ObservationStore(cache: setup.cache, journal: nil)
    sessions = Mutex(setup.source.observers.map { ObserverSessions($0, warn: setup.warn) })
  }

  func suggestion(for sample: Sample) throws -> Suggestion {
    let observed = try sessions.withLock { try source.observe(sample, sessions: $0, store: store) }
    guard observed.failure == nil else { return Suggestion(observed: observed) }
    let pipeline = loaded.pipeline
    let scan = pipeline.scan(observed.observations, item: item(of: sample))
    let scanOfAllPhotos = pipeline.scan(
      observed.observations, item: ItemContext(), tagPhotos: SamplePhoto.mostInSample
    ) { _ in nil }
    return Suggestion(observed: observed, appraisal: scan.appraisal, scanOfAllPhotos: scanOfAllPhotos)
  }

  /// What the pipeline may know of the item. Where a model names garments, the sheet's garment is a label.
  private func item(of sample: Sample) -> ItemContext {
    var item = sample.item
    item.asOf = sample.pricingDay(runDay: loaded.asOf)
    if source.namesGarments == true {
      item.garment = nil
      item.garmentScore = nil
    }
    return item
  }
}
