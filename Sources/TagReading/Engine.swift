import Foundation
import Imaging

/// A way to turn photos into transcripts.
package enum Engine: String, CaseIterable, Codable, Sendable {
  case tesseract
  case neural

  package var recognizer: any TextRecognizer.Type {
    switch self {
    case .tesseract: TesseractRecognizer.self
    case .neural: NeuralRecognizer.self
    }
  }

  /// Everything that could change this engine's readings, the reading code included.
  package func components(models: URL?, digest: (URL) throws -> String) throws -> [String: String] {
    var components = try recognizer.components(models: models, digest: digest)
    components["reader"] = SourceDigest.value
    return components.merging(ImageLibraries.versions) { own, _ in own }
  }
}
