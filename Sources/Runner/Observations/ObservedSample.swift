import Basics
import Datasets
import Observing
import Transcript

/// All that was seen of one sample.
package struct ObservedSample: Sendable {
  /// In the order of their digests, so that their names and their order in the dataset change nothing.
  package let photos: [ObservedPhoto]
  private let names: [String]

  package init(_ sample: Sample, photos: [ObservedPhoto]) {
    self.photos = photos.sorted { ($0.digest ?? "") < ($1.digest ?? "") }
    names = sample.photos.map(\.name)
  }

  /// The photos that could be observed; `ScanResult.tagPhotos` are positions among these.
  package var observed: [ObservedPhoto] { photos.filter { $0.failure == nil } }

  package var observations: [PhotoObservation] { photos.compactMap(\.observation) }

  var namesGarment: Bool { photos.contains { $0.observation?.namesGarment == true } }

  /// The photo as the dataset names it.
  package func name(of photo: ObservedPhoto) -> String? {
    guard case .photo(let index) = photo.place, names.indices.contains(index) else { return nil }
    return names[index]
  }

  /// Why the sample has no answer: a photo was lost, and no other was read.
  package var failure: String? {
    let causes = photos.filter { $0.place != .itemPhoto }.compactMap(\.failure?.cause)
    let wasAnyRead = photos.contains { $0.observation?.wasRead == true }
    guard let cause = causes.min(), !wasAnyRead else { return nil }
    return causes.count > 1 ? "none of the \(causes.count) photos could be read; of one, \(cause)" : cause
  }

  /// Each photo that could not be observed, with the cause.
  var lostPhotos: [String] {
    photos.compactMap { photo in
      guard let failure = photo.failure else { return nil }
      let unnamed = photo.place == .itemPhoto ? "the item photo" : "a photo"
      return "\(name(of: photo) ?? unnamed): \(failure.cause)"
    }.sorted()
  }

  /// The digest of the one photo, or of the set of them.
  var digest: String? {
    let digests = photos.filter { $0.place != .itemPhoto }.compactMap(\.digest)
    return digests.count > 1 ? Digest.hex(of: digests) : digests.first
  }

  /// The phone, if phones observed every photo.
  var device: String? { photos.allSatisfy { $0.device != nil } ? photos.compactMap(\.device).min() : nil }

  /// A shopper waits for each photo apart, so the slowest one counts against the budget.
  var phoneLatency: Double? { photos.filter { $0.device != nil }.compactMap(\.milliseconds).max() }

  var milliseconds: Double? {
    let times = photos.compactMap(\.milliseconds)
    return times.isEmpty ? nil : times.reduce(0, +)
  }

  var isReused: Bool { photos.allSatisfy(\.isReused) }
}
