import Basics
import Drawing
import Foundation
import Imaging
import Runner
import TagPipeline

extension Scan {
  private static let overlaySide = 1400
  private static let overlayQuality = 90

  /// The fields taken from each line of the transcript, by the line's index.
  var fieldsByLine: [Int: String] {
    var taken: [Int: [String]] = [:]
    for field in TagField.allCases {
      guard let value = appraisal.tag[field] else { continue }
      for line in appraisal.tag.sourceLines[field] ?? [] {
        taken[line, default: []].append("\(field): \(value)")
      }
    }
    return taken.mapValues { $0.joined(separator: ", ") }
  }

  /// Draws the lines on the photo, as a JPEG if the file's name asks for one and otherwise as a PNG.
  func writeOverlay(on photo: Data, to file: URL) throws {
    let decoded = try Photo(decoding: photo, longSide: Self.overlaySide)
    let bitmap = decoded.bitmap.fitted(longSide: Self.overlaySide)
    let drawn = try Overlay.draw(on: bitmap, transcript: transcript, captions: fieldsByLine)
    let isJPEG = ["jpg", "jpeg"].contains(file.pathExtension.lowercased())
    let picture = try isJPEG ? drawn.jpeg(quality: Self.overlayQuality) : drawn.png()
    try ResultFolder.update(file.deletingLastPathComponent(), kind: "overlays") {
      try AtomicFile.write(picture, to: file)
    }
  }
}
