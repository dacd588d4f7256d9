import Basics
import Foundation
import GarmentModel
import Synchronization
import Transcript

/// Compares the embeddings of a garment's photos with brands' names. The workers of a run share one.
///
/// A photo's embedding is cached by the photo and a name's by the name, so a new catalog looks at no photo again.
package final class BrandComparison: Sendable {
  /// The names that a pipeline wants the cosines of.
  package struct Request: Sendable {
    let catalog: [String]
    let nearestCount: Int
    let suggested: @Sendable ([PhotoObservation]) -> [String]

    package init(
      catalog: [String], nearestCount: Int, suggested: @escaping @Sendable ([PhotoObservation]) -> [String]
    ) {
      self.catalog = catalog
      self.nearestCount = nearestCount
      self.suggested = suggested
    }
  }

  private struct Names {
    var embedded: [String: Embedding]
    /// The catalog's other names, which no worker has taken yet.
    var waiting: [String]
  }

  /// A cosine is kept to four decimals, which is finer than the model's arithmetic.
  private static let cosineSteps = 10_000.0

  let observer: BuiltInObserver
  private let request: Request
  private let names: Mutex<Names>

  /// Throws `EngineUnavailable` if the model is not installed.
  package init(_ request: Request, deadline: Double) throws {
    self.request = request
    observer = try BuiltInObserver(.brandName, deadline: deadline)
    let builtIn = ImageModel.builtInBrands()
    names = Mutex(Names(embedded: builtIn, waiting: request.catalog.filter { builtIn[$0] == nil }))
  }

  /// The photos with cosines in place of their embeddings. `embed` is asked for each name that is not built in.
  func compare(_ photos: [PhotoObservation], embed: (String) throws -> Embedding) throws -> [PhotoObservation]
  {
    guard photos.contains(where: { $0.embedding != nil }) else { return photos }
    let catalog = try catalog(embed: embed)
    let suggested = try request.suggested(photos).map { name in
      (name: name, embedding: try names.withLock { $0.embedded[name] } ?? embed(name))
    }
    return photos.map { photo in
      guard let own = photo.embedding.flatMap(Embedding.init(bytes:)) else { return photo }
      func cosine(with name: (name: String, embedding: Embedding)) -> (String, Double) {
        (name.name, (own.cosine(with: name.embedding) * Self.cosineSteps).rounded() / Self.cosineSteps)
      }
      let nearest = catalog.map(cosine).sorted { $0.1 > $1.1 }.prefix(request.nearestCount)
      var photo = photo
      photo.embedding = nil
      photo.visualModel = .siglip2
      photo.brandSimilarities = Dictionary(nearest + suggested.map(cosine)) { first, _ in first }
      return photo
    }
  }

  /// Workers that ask at the same time share out the names that are left.
  private func catalog(embed: (String) throws -> Embedding) throws -> [(name: String, embedding: Embedding)] {
    func add(_ name: String) throws -> Embedding {
      let embedding = try embed(name)
      names.withLock { $0.embedded[name] = embedding }
      return embedding
    }
    while let name = names.withLock({ $0.waiting.popLast() }) { _ = try add(name) }
    // Another worker may still be at one of them, and doing it twice is simpler than waiting.
    let embedded = names.withLock { $0.embedded }
    return try request.catalog.map { ($0, try embedded[$0] ?? add($0)) }
  }
}

extension PhotoFile {
  /// A name in the place of a photo, so that it is cached as photos are.
  init(name: String) {
    bytes = Data(name.utf8)
    digest = Digest.hex(of: bytes)
  }
}
