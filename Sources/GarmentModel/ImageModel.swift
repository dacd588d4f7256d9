import Basics
import Foundation
import Imaging

/// Looks at one photo at a time, on one thread.
package final class ImageModel {
  private let tower: ImageTower
  private let head: GarmentHead

  /// Everything that could change an embedding or a view. Quick, since it loads no model. Throws `EngineUnavailable`.
  package static func components() throws -> [String: String] {
    let own = [
      "onnxruntime": try ModelFolder.runtime().version,
      "weights": try ModelFolder().fingerprint(),
      "head": Digest.hex(of: [Embedded.headJSON]),
      "names": Digest.hex(of: [Embedded.namesTXT]),
      "code": SourceDigest.value,
    ]
    return own.merging(ImageLibraries.versions) { own, _ in own }
  }

  /// The embeddings of the built-in catalog's names, which would take a minute to work out.
  package static func builtInBrands() -> [String: Embedding] {
    var brands: [String: Embedding] = [:]
    for line in Embedded.namesTXT.utf8.split(separator: UInt8(ascii: "\n")) {
      let cells = line.split(separator: UInt8(ascii: "\t"))
      guard let name = cells.first, let bytes = cells.last.flatMap({ Data(base64Encoded: Data($0)) }) else {
        continue
      }
      let direction = bytes.withUnsafeBytes { $0.bindMemory(to: Float16.self).map(Float.init) }
      brands[String(decoding: name, as: UTF8.self)] = Embedding(direction)
    }
    return brands
  }

  /// Loads the model. Throws `EngineUnavailable`.
  package init() throws {
    tower = try ImageTower(ModelFolder())
    head = try GarmentHead.builtIn()
  }

  /// Decodes the bytes of a photo file and looks at all of it.
  package func look(at photo: Data) throws -> (embedding: Embedding, view: GarmentView) {
    let embedding = try tower.embedding(of: photo)
    return (embedding, head.view(of: embedding))
  }
}
