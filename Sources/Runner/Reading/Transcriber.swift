import Basics
import Datasets
import Foundation
import Transcript

/// Gets a sample's transcript: its recorded text, or its photo's from the journal, the cache or, failing those, a reader.
///
/// Only transcripts are kept. A failure is met again on the next run, which may well have better luck.
struct Transcriber: Sendable {
  struct Outcome {
    var transcript: Result<Transcript, ReadFailure>
    var photoDigest: String?
    var milliseconds: Double?
    var isReused = false
  }

  private struct Entry: Codable {
    var transcript: Transcript
    var milliseconds: Double
  }

  /// The digest of everything besides the photo that could change a reading.
  let engineDigest: String
  let cache: ReadingCache?
  let journal: Journal

  func transcribe(_ sample: Sample, with reader: any PhotoReader) throws -> Outcome {
    do {
      if let image = sample.image {
        return try transcribe(PhotoFile(at: image), ofSample: sample.id, with: reader)
      }
      guard let text = sample.text else { throw ReadFailure("the row has neither an image nor a text") }
      return Outcome(transcript: .success(Transcript(text: text)))
    } catch let failure as ReadFailure {
      return Outcome(transcript: .failure(failure))
    }
  }

  private func transcribe(_ photo: PhotoFile, ofSample id: String, with reader: any PhotoReader) throws
    -> Outcome
  {
    let cacheKey = Digest.hex(of: ["transcript", engineDigest, photo.digest])
    let journalKey = Digest.hex(of: [cacheKey, id])
    if let stored = try journal.value(for: journalKey) ?? cache?.value(for: cacheKey),
      let entry = try? JSONDecoder().decode(Entry.self, from: stored)
    {
      return Outcome(
        transcript: .success(entry.transcript), photoDigest: photo.digest, milliseconds: entry.milliseconds,
        isReused: true)
    }

    try reader.prepare()
    let start = ContinuousClock.now
    let result = try reader.transcript(of: photo.bytes)
    let milliseconds = start.duration(to: .now) / .milliseconds(1)
    if case .success(let transcript) = result {
      let entry = try JSONEncoder().encode(Entry(transcript: transcript, milliseconds: milliseconds))
      cache?.store(entry, for: cacheKey)
      try journal.store(entry, for: journalKey)
    }
    return Outcome(transcript: result, photoDigest: photo.digest, milliseconds: milliseconds)
  }
}
