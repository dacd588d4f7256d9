import Basics
import Foundation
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

  package init(_ transcript: Transcript, item: ItemContext, with loaded: LoadedPipeline) {
    var item = item
    item.asOf = loaded.asOf
    self.transcript = transcript
    appraisal = loaded.pipeline.appraise(transcript, item: item)
    card = appraisal.card
    asOf = loaded.asOf
    isSynthetic = loaded.hasSyntheticComps
    comps = loaded.pipeline.comps(behind: appraisal, item: item)
  }

  /// Reads one photo in a child process; a photo that cannot be read is the user's input error.
  package static func read(
    _ photo: URL, with settings: ReaderSettings, warn: @escaping (String) -> Void
  ) throws -> (transcript: Transcript, bytes: Data) {
    do {
      let bytes = try PhotoFile(at: photo).bytes
      return (try IsolatedReader(settings, warn: warn).transcript(of: bytes).get(), bytes)
    } catch let failure as ReadFailure {
      throw InputError(
        failure.cause, file: photo.relativePath, remedy: "Name a whole JPEG, PNG, HEIC or WebP photo.")
    }
  }
}
