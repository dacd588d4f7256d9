import Foundation
import Imaging
import Transcript

/// The `tesseract` engine: it finds the lines itself, and gives Tesseract each one straight and clean.
final class TesseractRecognizer: TextRecognizer {
  /// Half of a 12-megapixel photo's long side, which a JPEG decoder gives cheaply.
  private static let longSide = 2016

  private let tesseract: TesseractHandle

  static func components(models: URL?, digest: (URL) throws -> String) throws -> [String: String] {
    let model = try TrainedData.file(in: models)
    return TesseractHandle.versions.merging([model.lastPathComponent: try digest(model)]) { own, _ in own }
  }

  init(models: URL?) throws {
    tesseract = try TesseractHandle(trainedData: TrainedData.file(in: models))
  }

  func read(_ data: Data) throws -> Transcript {
    let photo = try Photo(decoding: data, longSide: Self.longSide, gray: true)
    let pyramid = Pyramid(photo, longSide: Self.longSide)
    let search = MarkSearch(after: LineSearch(reader: BandReader(pyramid: pyramid, tesseract: tesseract)))
    return Transcript(
      lines: ReadingOrder.sorted(Selection.lines(from: search.attempts) { $0.sharpness(in: pyramid) }),
      photoSize: PhotoSize(width: photo.fullWidth, height: photo.fullHeight))
  }
}
