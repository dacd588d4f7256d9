import Basics
import Foundation
import Synchronization
import Transcript
import Workers

/// Gets a photo's observation from the journal, the cache or, failing those, an observer.
///
/// Only observations are kept. A failure is met again on the next run, which may well have better luck.
package final class ObservationStore: Sendable {
  private struct Entry: Codable {
    var observation: PhotoObservation
    var milliseconds: Double
  }

  private let cache: ResultCache?
  private let journal: Journal?
  /// The entries that the cache gets once their observer has finished, by key.
  private let heldBack = Mutex<[String: Data]>([:])

  package init(cache: ResultCache?, journal: Journal?) {
    self.cache = cache
    self.journal = journal
  }

  /// Ends the observers' work, and caches the answers that only that could confirm.
  package func finish(_ observers: PhotoObservers) throws {
    try observers.reader.finish()
    try observers.garmentObserver?.finish()
    for (key, entry) in heldBack.withLock({ $0 }) { cache?.store(entry, for: key) }
  }

  func observe(
    _ photo: PhotoFile, as observer: ObserverIdentity, in session: any ObserverSession
  ) throws -> ObservedPhoto {
    let key = Digest.hex(of: ["observation", observer.digest, photo.digest])
    if observer.reuse != .never, let stored = try journal?.value(for: key) ?? cache?.value(for: key),
      let entry = try? JSONDecoder().decode(Entry.self, from: stored)
    {
      return ObservedPhoto(.success(entry.observation), milliseconds: entry.milliseconds, isReused: true)
    }

    try session.prepare()
    let start = ContinuousClock.now
    let result = try session.observe(photo.bytes)
    let milliseconds = start.duration(to: .now) / .milliseconds(1)
    if observer.reuse != .never, case .success(let observation) = result {
      let entry = try JSONEncoder().encode(Entry(observation: observation, milliseconds: milliseconds))
      if observer.reuse == .always {
        cache?.store(entry, for: key)
      } else {
        heldBack.withLock { $0[key] = entry }
      }
      try journal?.store(entry, for: key)
    }
    return ObservedPhoto(result, milliseconds: milliseconds)
  }
}
