import Datasets
import Observing
import RunRecord
import Transcript

/// Where a run's observations come from.
package enum ObservationSource: Sendable {
  /// The samples' photos, or else their typed text.
  case observers(PhotoObservers)
  case recorded(RecordedObservations)

  package var observers: PhotoObservers? {
    guard case .observers(let observers) = self else { return nil }
    return observers
  }

  /// Whether every garment is the pipeline's to find; `nil` when only the observations will tell.
  package var namesGarments: Bool? {
    switch self {
    case .recorded(let recorded): return recorded.namesGarments
    case .observers(let observers):
      // The built-in model names a garment only where a photo shows one, and the sheet's is a label only there.
      if observers.garmentObserver != nil { return observers.brands == nil }
      return observers.reader is CommandObserver ? nil : false
    }
  }

  func needsObserver(for sample: Sample) -> Bool {
    guard let observers else { return false }
    return !sample.photos.isEmpty || (sample.itemImage != nil && observers.garmentObserver != nil)
  }

  package func observe(_ sample: Sample, sessions: ObserverSessions?, store: ObservationStore) throws
    -> ObservedSample
  {
    ObservedSample(sample, photos: try photos(of: sample, sessions: sessions, store: store))
  }

  /// Observes all of some samples, and says whether the sheet's garments are labels to this source.
  func observe(_ positions: [Int], of samples: [Sample], workers: RunWorkers, store: ObservationStore) throws
    -> (samples: [ObservedSample], isGarmentLabel: Bool)
  {
    var observed: [ObservedSample] = []
    func isSlow(_ position: Int) -> Bool { needsObserver(for: samples[position]) }
    try workers.process(positions, isSlow: isSlow) { position, tools in
      try observe(samples[position], sessions: tools.sessions, store: store)
    } deliver: {
      observed.append($0)
    }
    return (observed, namesGarments ?? observed.contains(where: \.namesGarment))
  }

  /// Never empty, though all of them may be failures.
  private func photos(
    of sample: Sample, sessions: ObserverSessions?, store: ObservationStore
  ) throws -> [ObservedPhoto] {
    if case .recorded(let recorded) = self { return recorded.photos(of: sample) }
    let observed =
      try sessions?.observe(photos: sample.photos.map(\.url), itemPhoto: sample.itemImage, store: store) ?? []
    guard sample.photos.isEmpty else { return observed }
    guard let text = sample.text else {
      return [
        ObservedPhoto(
          .failure(ReadFailure("the row has neither an image nor a text, and no --observations were given")))
      ]
    }
    return [ObservedPhoto(.success(PhotoObservation(transcript: Transcript(text: text))))] + observed
  }

  /// Records who observed `samples`.
  func describe(in manifest: inout RunManifest, samples: [Sample]) {
    switch self {
    case .recorded(let recorded):
      manifest.engine = RunManifest.recordedEngine
      manifest.inputs.append(recorded.input)
      manifest.hasSyntheticSamples = manifest.hasSyntheticSamples || recorded.isSynthetic
      manifest.note(recorded.warnings, about: [recorded.url])
    case .observers(let observers):
      if samples.contains(where: { !$0.photos.isEmpty }) {
        manifest.engine = observers.reader.identity.name
        manifest.components = observers.reader.identity.components
      }
      guard let garment = observers.garmentObserver?.identity else { return }
      manifest.garmentModel = garment.name
      for (name, version) in garment.components { manifest.components["garment model: \(name)"] = version }
    }
  }
}
