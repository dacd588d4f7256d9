import Drawing
import Foundation
import Imaging
import TestSupport
import Transcript

@testable import TagReading

/// A drawn photo of a tag on twill, for the tests of line finding and of the tesseract engine.
struct TagScene {
  static let careLabel = ["100% COTTON", "RN 40217", "MADE IN PORTUGAL"]
  private static let fabric = TagScene().bitmap

  var bitmap: Bitmap

  /// Fabric alone: diagonal ribs, a row of stitches and noise.
  init(width: Int = 640, height: Int = 640, seed: UInt64 = 1) {
    var random = TestRandom(seed: seed)
    let pitch = Double.random(in: 0.3...0.9, using: &random)
    bitmap = Bitmap(width: width, height: height, channels: 1) { x, y in
      let isStitch = (40..<52).contains(y) && x % 14 < 5
      let rib = 35 * sin(Double(x + y) * pitch)
      return Color(repeating: isStitch ? 220 : 95 + rib + Double.random(in: -25...25, using: &random))
    }
  }

  /// A tag in the middle of the fabric, with `lines` from a little below its centre downwards.
  init(_ lines: [String], size: Double = 26, side: Int = 640, font: Font = .sansBold) throws {
    bitmap = Self.fabric.resized(width: side, height: side)
    let tag = side / 2 - Int(7 * size)..<side / 2 + Int(7 * size)
    bitmap.paint(Color(repeating: 225), columns: tag, rows: tag)
    for (index, line) in lines.enumerated() {
      try write(line, size: size, y: side / 2 + Int(Double(index) * size * 1.5), font: font)
    }
  }

  /// Writes a centred line with its baseline at `y`, leaning forward by `slant`.
  mutating func write(
    _ text: String, size: Double, y: Int, font: Font = .sansBold, tracking: Double = 0, slant: Double = 0
  ) throws {
    let stencil = try Typeface(font).lettering(text, size: size, tracking: tracking)
    for row in 0..<stencil.height {
      let pixels = Array(stencil.pixels[(row * stencil.width)...].prefix(stencil.width))
      bitmap.draw(
        Bitmap(width: stencil.width, height: 1, channels: 1, pixels: pixels),
        x: (bitmap.width - stencil.width) / 2 + Int((size - Double(row)) * slant), y: y - Int(size) + row,
        color: Color(repeating: 30))
    }
  }

  /// Turns the picture clockwise about its centre.
  mutating func turn(by angle: Double) {
    let width = Double(bitmap.width)
    let height = Double(bitmap.height)
    let frame = TurnedRectangle(center: SIMD2(width, height) / 2, width: width, height: height, angle: -angle)
    bitmap = bitmap.patch(of: frame, outputWidth: bitmap.width, outputHeight: bitmap.height)
  }

  var pyramid: Pyramid { Pyramid(bitmap, scale: 1) }

  func transcript() throws -> Transcript {
    try TesseractRecognizer(models: nil).read(bitmap.jpeg(quality: 92))
  }
}

extension Transcript {
  /// The lines without their spaces, which Tesseract places loosely and the parser ignores.
  var squeezedLines: [String] { lines.map(\.text).squeezed }
}

extension [String] {
  var squeezed: [String] { map { $0.filter { $0 != " " } } }
}
