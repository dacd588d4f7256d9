import Foundation
import Imaging
import Transcript

/// The `tesseract` engine: it finds the lines itself, and gives Tesseract each one straight and clean.
final class TesseractRecognizer: TextRecognizer {
  /// How many more characters, weighted by confidence, a padded picture must give than the plain one.
  private static let leastGainFromPadding = 1.5
  /// A pale label on dark cloth also runs into the edges, and reading it twice more would gain nothing.
  private static let mostLinesOfACrop = 2

  private let tesseract: TesseractHandle

  static func components(models: URL?, digest: (URL) throws -> String) throws -> [String: String] {
    let model = try TrainedData.file(in: models)
    return TesseractHandle.versions.merging([model.lastPathComponent: try digest(model)]) { own, _ in own }
  }

  init(models: URL?) throws {
    tesseract = try TesseractHandle(trainedData: TrainedData.file(in: models))
  }

  func read(_ data: Data) throws -> Transcript {
    let photo = try Photo(decoding: data, longSide: Pyramid.longSide, gray: true)
    let gray = photo.bitmap
    let scale = Double(max(photo.fullWidth, photo.fullHeight)) / Double(max(gray.width, gray.height))
    var lines = lines(in: gray, scale: scale)

    let padding = Padding(around: gray)
    for tone in Self.tonesToTry(of: padding, linesFound: lines.count) {
      let found = self.lines(in: padding.filled(with: tone), scale: scale, padding: padding.width)
      if Self.weightedLength(in: found) > Self.weightedLength(in: lines) + Self.leastGainFromPadding {
        lines = found
      }
    }
    return Transcript(
      lines: ReadingOrder.sorted(lines),
      photoSize: PhotoSize(width: photo.fullWidth, height: photo.fullHeight))
  }

  /// The lines of a picture that holds the photo within a `padding`, placed on the full-size photo.
  private func lines(in gray: Bitmap, scale: Double, padding: Int = 0) -> [TextLine] {
    let pyramid = Pyramid(gray, scale: scale)
    let search = LineSearch(reader: BoxReader(pyramid: pyramid, tesseract: tesseract))
    let attempts = MarkSearch(after: search).attempts
    let lines = Selection.lines(from: attempts) { $0.sharpness(in: pyramid) }
    return lines.map { line in
      var placed = line
      placed.box?.center.x -= scale * Double(padding)
      placed.box?.center.y -= scale * Double(padding)
      return placed
    }
  }

  /// The gray levels with which a picture is padded and read again, if it looks cropped to its letters.
  private static func tonesToTry(of padding: Padding, linesFound: Int) -> [UInt8] {
    if linesFound > mostLinesOfACrop {
      // Only heavy letters, cropped close, can cover more of a picture than their background.
      return padding.isOblong && padding.isTouchedByInk ? [padding.commonerTone] : []
    }
    let isUnreadStrip = linesFound == 0 && padding.isOblong
    return isUnreadStrip || padding.isTouchedByInk ? padding.tones : []
  }

  /// The number of characters, each counted by its line's confidence.
  private static func weightedLength(in lines: [TextLine]) -> Double {
    lines.reduce(0) { $0 + Double($1.text.count) * $1.confidence }
  }
}
