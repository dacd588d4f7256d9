import Basics
import Foundation
import GarmentModel
import TagReading
import Transcript

/// An observer whose code is part of tagbench.
package enum BuiltInModel: Codable, Sendable {
  case engine(Engine, models: URL?)
  /// SigLIP 2 on a photo.
  case image
  /// SigLIP 2 on a brand's name, whose UTF-8 stands in for a photo's bytes.
  case brandName

  package static let imageModelName = VisualModel.siglip2.rawValue

  package var isInstalled: Bool { (try? identity()) != nil }

  /// Quick, because a run asks before it looks in its cache. Throws `EngineUnavailable`.
  func identity() throws -> ObserverIdentity {
    switch self {
    case .engine(let engine, let models):
      let components = try engine.components(models: models, digest: Digest.hex(ofFile:))
      return ObserverIdentity(name: engine.rawValue, components: components)
    case .image:
      return ObserverIdentity(name: Self.imageModelName, components: try ImageModel.components())
    case .brandName:
      return ObserverIdentity(name: "\(Self.imageModelName) text", components: try ImageModel.components())
    }
  }

  /// Loads the model into this process. Throws `EngineUnavailable`.
  func load() throws -> (Data) throws -> PhotoObservation {
    switch self {
    case .engine(let engine, let models):
      let recognizer = try engine.recognizer.init(models: models)
      return { PhotoObservation(transcript: try recognizer.read($0)) }
    case .image:
      let model = try ImageModel()
      return { photo in
        let (embedding, view) = try model.look(at: photo)
        return PhotoObservation(embedding, view: view)
      }
    case .brandName:
      let tower = try TextTower(ModelFolder())
      return {
        PhotoObservation(try tower.embedding(ofBrand: String(decoding: $0, as: UTF8.self)), view: nil)
      }
    }
  }

  /// The model's name in a message.
  var role: String {
    switch self {
    case .engine: "the reader"
    case .image, .brandName: "the image model"
    }
  }
}

extension PhotoObservation {
  fileprivate init(_ embedding: Embedding, view: GarmentView?) {
    self.init()
    self.embedding = embedding.bytes
    wholeView = view?.wholeView
    if let view, view.showsGarment { garmentProbabilities = view.probabilities }
  }
}
