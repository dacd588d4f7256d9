import Foundation
import Imaging
import Transcript

/// The `neural` engine: PP-OCR's detection and recognition models, run by ONNX Runtime.
final class NeuralRecognizer: TextRecognizer {
  /// A 12-megapixel photo is decoded at half its size, which still resolves a neck label on a whole garment.
  private static let longSide = 1600

  private let detection: DetectionModel
  private let recognition: RecognitionModel

  static func components(models: URL?, digest: (URL) throws -> String) throws -> [String: String] {
    let runtime = try OnnxRuntime.shared.get()
    return try ModelFiles.find(in: models).byRole.mapValues(digest).merging(["onnxruntime": runtime.version])
    { $1 }
  }

  init(models: URL?) throws {
    // A missing runtime is reported before missing models.
    _ = try OnnxRuntime.shared.get()
    let files = try ModelFiles.find(in: models)
    detection = try DetectionModel(files)
    recognition = try RecognitionModel(files)
  }

  func read(_ file: Data) throws -> Transcript {
    let photo = try Photo(decoding: file, longSide: Self.longSide)
    let scale = Double(photo.fullWidth) / Double(photo.bitmap.width)
    let lines = try PhotoReading(photo.bitmap, detection: detection, recognition: recognition).lines
      .map { $0.textLine(scale: scale) }
    return Transcript(
      lines: ReadingOrder.sorted(lines),
      photoSize: PhotoSize(width: photo.fullWidth, height: photo.fullHeight))
  }
}
