import Basics
import Datasets
import Foundation
import RunRecord

/// Makes the small pictures of the samples that the report shows.
struct Thumbnailer: Sendable {
  /// The most samples at each size, chosen to keep a report's pictures to about 10 MB.
  private static let sizes: [(samples: Int, longSide: Int)] = [
    (150, 640), (250, 480), (500, 320), (1500, 160),
  ]
  private static let smallestSide = 96

  private let longSide: Int
  private let cache: (entries: ReadingCache, engineDigest: String)?

  /// The size follows from the whole run, so that every shard picks the same.
  init(for manifest: RunManifest, cache: (entries: ReadingCache, engineDigest: String)?) {
    let shown = min(manifest.sampleCount, manifest.config.report.shownSamples)
    longSide = Self.sizes.first { shown <= $0.samples }?.longSide ?? Self.smallestSide
    self.cache = cache
  }

  /// Adds whichever pictures can be made. A photo that the engine failed on is not tried again.
  func illustrate(
    _ detail: inout SampleDetail, of sample: Sample, record: SampleRecord, with reader: any PhotoReader
  ) throws {
    if let image = sample.image, record.error == nil {
      detail.thumbnail = try thumbnail(
        of: image, digest: record.photoDigest, longSide: longSide, with: reader)
    }
    if let image = sample.itemImage {
      detail.itemThumbnail = try thumbnail(of: image, digest: nil, longSide: longSide / 2, with: reader)
    }
  }

  /// With a `digest`, the file is opened only if the cache lacks it, and is passed over if it has changed since.
  private func thumbnail(of url: URL, digest: String?, longSide: Int, with reader: any PhotoReader) throws
    -> Data?
  {
    lazy var photo = try? PhotoFile(at: url)
    guard let digest = digest ?? photo?.digest else { return nil }
    let key = Digest.hex(of: ["thumbnail", String(longSide), cache?.engineDigest ?? "", digest])
    if let stored = cache?.entries.value(for: key) { return stored }
    guard let photo, photo.digest == digest,
      case .success(let thumbnail) = try reader.thumbnail(of: photo.bytes, longSide: longSide)
    else { return nil }
    cache?.entries.store(thumbnail, for: key)
    return thumbnail
  }
}
