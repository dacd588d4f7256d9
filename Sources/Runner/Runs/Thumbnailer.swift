import Basics
import Datasets
import Foundation
import Observing
import RunRecord
import Workers

/// Makes the small pictures of the samples that the report shows.
struct Thumbnailer: Sendable {
  /// The most pictures at each size, chosen to keep a report's pictures to about 10 MB.
  private static let sizes: [(pictures: Double, longSide: Int)] = [
    (150, 640), (250, 480), (500, 320), (1500, 160),
  ]
  private static let smallestSide = 96
  /// A sample's other photos are half as long as its tag photo, and so a quarter of its bytes.
  private static let costOfOtherPhoto = 0.25

  private let longSide: Int
  private let cache: ResultCache?

  /// The size follows from the whole run's samples, so that every shard picks the same.
  init(showing shown: Int, of samples: [Sample], cache: ResultCache?) {
    let otherPhotos = samples.map { max($0.photos.count - 1, 0) }.reduce(0, +)
    let costOfSample = 1 + Self.costOfOtherPhoto * Double(otherPhotos) / Double(max(samples.count, 1))
    let pictures = Double(shown) * costOfSample
    longSide = Self.sizes.first { pictures <= $0.pictures }?.longSide ?? Self.smallestSide
    self.cache = cache
  }

  /// Adds whichever pictures can be made. A photo that an observer failed on is not tried again.
  func illustrate(
    _ detail: inout SampleDetail, of sample: Sample, record: SampleRecord, with converter: PhotoConverter
  ) throws {
    func picture(of url: URL, digest: String?, longSide: Int) throws -> Data? {
      try thumbnail(of: url, digest: digest, longSide: longSide, with: converter)
    }
    if let item = sample.itemImage {
      detail.itemThumbnail = try picture(of: item, digest: nil, longSide: longSide / 2)
    }
    guard record.error == nil, let first = sample.photos.first else { return }
    guard sample.photos.count > 1 else {
      detail.thumbnail = try picture(of: first.url, digest: record.photoDigest, longSide: longSide)
      return
    }

    if detail.photos.isEmpty { detail.photos = sample.photos.map { ShownPhoto(name: $0.name) } }
    let main = record.tagPhotos.first ?? first.name
    for (index, shown) in detail.photos.enumerated() where shown.error == nil {
      guard let photo = sample.photos.first(where: { $0.name == shown.name }) else { continue }
      if photo.name == main {
        detail.thumbnail = try picture(of: photo.url, digest: shown.digest, longSide: longSide)
      } else {
        detail.photos[index].thumbnail = try picture(
          of: photo.url, digest: shown.digest, longSide: longSide / 2)
      }
    }
  }

  /// With a `digest`, the file is opened only if the cache lacks it, and is passed over if it has changed since.
  private func thumbnail(
    of url: URL, digest: String?, longSide: Int, with converter: PhotoConverter
  ) throws -> Data? {
    lazy var photo = try? PhotoFile(at: url)
    guard let digest = digest ?? photo?.digest else { return nil }
    let key = Digest.hex(of: ["thumbnail", String(longSide), PhotoConverter.identity.digest, digest])
    if let stored = cache?.value(for: key) { return stored }
    guard let photo, photo.digest == digest,
      case .success(let thumbnail) = try converter.thumbnail(of: photo.bytes, longSide: longSide)
    else { return nil }
    cache?.store(thumbnail, for: key)
    return thumbnail
  }
}
