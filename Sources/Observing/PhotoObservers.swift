import Basics
import Foundation
import GarmentModel
import Tables
import Transcript

/// The observers of a run: one that reads tags, and perhaps one that looks at the garment.
package struct PhotoObservers: Sendable {
  package let reader: any Observer
  package let garmentObserver: (any Observer)?
  /// With the built-in image model, what its embeddings are compared with.
  package let brands: BrandComparison?

  package init(reader: any Observer, garmentObserver: (any Observer)? = nil, brands: BrandComparison? = nil) {
    self.reader = reader
    self.garmentObserver = garmentObserver
    self.brands = brands
  }
}

/// One worker's sessions of a run's observers, for one thread at a time.
package final class ObserverSessions {
  private struct Session {
    let identity: ObserverIdentity
    let session: any ObserverSession

    init(_ observer: any Observer, warn: @escaping @Sendable (String) -> Void) {
      identity = observer.identity
      session = observer.makeSession(warn: warn)
    }
  }

  private let reader: Session
  private let garmentObserver: Session?
  private let brands: (comparison: BrandComparison, names: Session)?

  package init(_ observers: PhotoObservers, warn: @escaping @Sendable (String) -> Void) {
    reader = Session(observers.reader, warn: warn)
    garmentObserver = observers.garmentObserver.map { Session($0, warn: warn) }
    brands = observers.brands.map { ($0, Session($0.observer, warn: warn)) }
  }

  /// Reads each of `photos`. The garment is sought in `itemPhoto` or, where that fails, in them.
  package func observe(photos: [URL], itemPhoto: URL?, store: ObservationStore) throws -> [ObservedPhoto] {
    var item: ObservedPhoto?
    if let garmentObserver, let itemPhoto {
      item = try observe(itemPhoto, at: .itemPhoto) { try imageScores(of: $0, by: garmentObserver, store) }
    }
    let seeksGarment = item?.observation == nil
    let observed = try photos.indices.map { index in
      try observe(photos[index], at: .photo(index)) { try read($0, seekingGarment: seeksGarment, store) }
    }
    var all = observed + [item].compactMap(\.self)
    let seen = all.indices.filter { all[$0].observation != nil }
    for (index, compared) in zip(seen, try comparingWithBrands(all.compactMap(\.observation), store)) {
      all[index].result = .success(compared)
    }
    return all
  }

  /// The photos of one garment, with the cosines of the brands that they come near or that their text suggests.
  package func comparingWithBrands(_ photos: [PhotoObservation], _ store: ObservationStore) throws
    -> [PhotoObservation]
  {
    guard let (comparison, names) = brands else { return photos }
    return try comparison.compare(photos) { name in
      let observed = try store.observe(PhotoFile(name: name), as: names.identity, in: names.session)
      guard let embedding = observed.observation?.embedding.flatMap(Embedding.init(bytes:)) else {
        throw InputError(ObservationFault.brandNotEmbedded(name, cause: observed.failure?.cause))
      }
      return embedding
    }
  }

  private func observe(
    _ url: URL, at place: ObservedPhoto.Place, by look: (PhotoFile) throws -> ObservedPhoto
  ) throws -> ObservedPhoto {
    var observed: ObservedPhoto
    do {
      let photo = try PhotoFile(at: url)
      observed = try look(photo)
      observed.digest = photo.digest
    } catch let failure as ReadFailure {
      observed = ObservedPhoto(.failure(failure))
    }
    observed.place = place
    return observed
  }

  /// Reads one photo and, with `seekingGarment`, lets the garment's observer see it too.
  package func read(_ photo: PhotoFile, seekingGarment: Bool, _ store: ObservationStore) throws
    -> ObservedPhoto
  {
    var read = try store.observe(photo, as: reader.identity, in: reader.session)
    guard var observation = read.observation else { return read }
    // A reader that reports nothing has looked, and found no text.
    if !observation.wasRead { observation.transcript = Transcript(lines: []) }
    if let garmentObserver {
      // A tag's photo shows the brand, even where the item's own photo gives the garment.
      let seen =
        seekingGarment || brands != nil ? try imageScores(of: photo, by: garmentObserver, store) : nil
      if let seen, seen.failure != nil { return seen }
      observation.takeImageScores(from: seen?.observation ?? PhotoObservation())
      if !seekingGarment { observation.garmentProbabilities = nil }
      read.isReused = read.isReused && seen?.isReused != false
    }
    read.result = .success(observation)
    return read
  }

  /// What the garment's observer saw, without any text that it gave.
  private func imageScores(of photo: PhotoFile, by observer: Session, _ store: ObservationStore) throws
    -> ObservedPhoto
  {
    var seen = try store.observe(photo, as: observer.identity, in: observer.session)
    seen.result = seen.result.map { whole in
      var scores = PhotoObservation()
      scores.takeImageScores(from: whole)
      return scores
    }
    return seen
  }
}
