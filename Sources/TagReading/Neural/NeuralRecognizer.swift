import Foundation
import Imaging
import Transcript

/// The `neural` engine: PP-OCR's detection and recognition models, run by ONNX Runtime.
final class NeuralRecognizer: TextRecognizer {
  /// A 12-megapixel photo is decoded at half its size, and whole only if its text turns out to be tiny.
  private static let longSide = 1600

  private let detection: DetectionModel
  private let recognition: RecognitionModel

  static func components(models: URL?, digest: (URL) throws -> String) throws -> [String: String] {
    let runtime = try ModelFiles.runtime()
    var components = try ModelFiles.find(in: models).byRole.mapValues(digest)
    components["onnxruntime"] = runtime.version
    return components
  }

  init(models: URL?) throws {
    // A missing runtime is reported before missing models.
    _ = try ModelFiles.runtime()
    let files = try ModelFiles.find(in: models)
    detection = try DetectionModel(files)
    recognition = try RecognitionModel(files)
  }

  func read(_ file: Data) throws -> Transcript {
    var photo = try Photo(decoding: file, longSide: Self.longSide)
    var reading = try PhotoReading(photo.bitmap, detection: detection, recognition: recognition)
    if reading.lacksDetail, photo.bitmap.width < photo.fullWidth {
      photo = try Photo(decoding: file, longSide: 2 * Self.longSide)
      reading = try PhotoReading(repeating: reading, on: photo.bitmap, detection: detection)
    }
    let scale = Double(photo.fullWidth) / Double(photo.bitmap.width)
    let lines = reading.lines.map { $0.textLine(scale: scale) }
    return Transcript(
      lines: ReadingOrder.sorted(lines),
      photoSize: PhotoSize(width: photo.fullWidth, height: photo.fullHeight))
  }
}
