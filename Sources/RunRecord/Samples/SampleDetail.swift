import Foundation

/// What the report shows of one sample besides its record.
package struct SampleDetail: Codable, Sendable {
  package var id: String
  package var transcript: StoredTranscript?
  /// `nil` for errors and predictions.
  package var appraisal: StoredAppraisal?
  /// An even spread of the comps kept and dropped; the appraisal counts them all.
  package var comps: [StoredCompUse] = []
  /// A small JPEG of the upright tag photo; the transcript's boxes refer to its `photoSize`.
  package var thumbnail: Data?
  /// A small JPEG of the item.
  package var itemThumbnail: Data?
  /// Every photo of a sample that has several, the chosen ones first.
  @OrEmpty package var photos: [ShownPhoto] = []

  package init(id: String) { self.id = id }

  package mutating func removePictures() {
    thumbnail = nil
    itemThumbnail = nil
    for index in photos.indices { photos[index].thumbnail = nil }
  }
}

/// One of a sample's several photos.
package struct ShownPhoto: Codable, Hashable, Sendable {
  package var name: String?
  package var digest: String?
  /// Where its lines start in the sample's transcript; `nil` for a photo that was not chosen.
  package var firstLine: Int?
  package var transcript: StoredTranscript?
  package var error: String?
  /// A small JPEG; that of the first chosen photo is the sample's own `thumbnail`.
  package var thumbnail: Data?

  package init(name: String?) { self.name = name }
}
