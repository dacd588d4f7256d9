import Datasets
import Observing
import RunRecord
import TagPipeline

extension ObservedSample {
  /// What records.jsonl keeps of the sample, given the transcript that the pipeline took.
  func stored(transcript: Transcript) -> StoredObservations {
    let isTranscriptAlone =
      photos.count == 1 && photos[0].observation == PhotoObservation(transcript: transcript)
    guard !isTranscriptAlone else { return StoredObservations(transcript: transcript) }
    let stored = photos.map { photo in
      StoredPhoto(
        name: name(of: photo), digest: photo.digest, observation: photo.observation,
        error: photo.failure?.cause)
    }
    return StoredObservations(transcript: transcript, photos: stored)
  }

  /// Every photo for the report, given the positions in `observed` of the chosen ones; none if there is only one.
  func shownPhotos(chosen: [Int]) -> [ShownPhoto] {
    let observed = observed
    var shown = chosen.map { shownPhoto(observed[$0]) }
    var firstLine = 0
    for index in shown.indices {
      shown[index].firstLine = firstLine
      firstLine += shown[index].transcript?.lines.count ?? 0
    }

    let passedOver = observed.indices.filter { !chosen.contains($0) }.map { observed[$0] }
    let others = passedOver + photos.filter { $0.failure != nil }
    shown += others.filter { $0.place != nil || $0.observation?.wasRead == true }.map(shownPhoto)
    return shown.count > 1 ? shown : []
  }

  private func shownPhoto(_ photo: ObservedPhoto) -> ShownPhoto {
    var shown = ShownPhoto(name: name(of: photo))
    shown.digest = photo.digest
    shown.transcript = photo.observation?.transcript.map(StoredTranscript.init)
    shown.error = photo.failure?.cause
    return shown
  }

  /// The sample as `stored(transcript:)` kept it; `nil` when nothing of it was read.
  init?(_ sample: Sample, stored: StoredObservations) {
    guard let transcript = stored.transcript else { return nil }
    guard !stored.photos.isEmpty else {
      let observation = PhotoObservation(transcript: Transcript(transcript))
      self.init(sample, photos: [ObservedPhoto(.success(observation))])
      return
    }
    let photos = stored.photos.map { kept in
      var photo = ObservedPhoto(kept.error.map { .failure(ReadFailure($0)) } ?? .success(kept.observation))
      photo.place = sample.photos.firstIndex { $0.name == kept.name }.map { .photo($0) }
      photo.digest = kept.digest
      return photo
    }
    self.init(sample, photos: photos)
  }
}
