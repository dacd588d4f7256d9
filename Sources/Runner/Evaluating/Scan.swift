import Basics
import Foundation
import Observing
import TagPipeline

/// One tag taken through every stage, with what each stage gave.
package struct Scan: Encodable {
  package let formatVersion = 1
  package let transcript: Transcript
  package let appraisal: Appraisal
  package let card: ResultCard
  package let asOf: Day?
  /// Whether any of the comps were generated.
  package let isSynthetic: Bool
  /// The comps that the query found, kept or dropped.
  package let comps: [CompUse]
  package let item: ItemContext

  private enum CodingKeys: CodingKey {
    case formatVersion, transcript, appraisal, card, asOf, isSynthetic, comps
  }

  package init(_ observation: PhotoObservation, item: ItemContext, with loaded: LoadedPipeline) {
    var item = item
    item.asOf = loaded.asOf
    self.item = item
    let result = loaded.pipeline.scan([observation], item: item)
    transcript = result.transcript
    appraisal = result.appraisal
    card = appraisal.card
    asOf = loaded.asOf
    isSynthetic = loaded.hasSyntheticComps
    comps = loaded.pipeline.comps(behind: appraisal, item: item)
  }

  /// Observes one photo in a child process; a photo that cannot be read is the user's input error.
  package static func observe(
    _ photo: URL, with observers: PhotoObservers, warn: @escaping @Sendable (String) -> Void
  ) throws -> (observation: PhotoObservation, bytes: Data) {
    do {
      let file = try PhotoFile(at: photo)
      let store = ObservationStore(cache: nil, journal: nil)
      let observed = try ObserverSessions(observers, warn: warn).read(file, seekingGarment: true, store)
      try store.finish(observers)
      return (try observed.result.get(), file.bytes)
    } catch let failure as ReadFailure {
      throw InputError(RunFault.unreadablePhoto(cause: failure.cause), file: photo.relativePath)
    }
  }
}
