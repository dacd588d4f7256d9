import Foundation
import Imaging
import TestSupport

func oddImage(_ name: String) throws -> Data {
  try Data(contentsOf: Repository.file("datasets/odd-images/\(name)"))
}

extension Bitmap {
  /// A gray picture from its rows.
  init(rows: [[UInt8]]) {
    self.init(width: rows[0].count, height: rows.count, channels: 1, pixels: rows.flatMap { $0 })
  }

  init(noise random: inout TestRandom, width: Int, height: Int, channels: Int) {
    let pixels = (0..<width * height * channels).map { _ in UInt8.random(in: 0...255, using: &random) }
    self.init(width: width, height: height, channels: channels, pixels: pixels)
  }

  /// The mean difference in level from a picture of the same size.
  func distance(to other: Bitmap) -> Double {
    guard (width, height, channels) == (other.width, other.height, other.channels) else { return .infinity }
    return Double(zip(pixels, other.pixels).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) })
      / Double(pixels.count)
  }
}

/// A TIFF block whose first directory holds the orientation after `entriesBefore` other entries.
func exifBlock(orientation: Int, bigEndian: Bool, entriesBefore: Int = 0, gap: Int = 0) -> [UInt8] {
  func number(_ value: Int, _ count: Int) -> [UInt8] {
    let bytes = (0..<count).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    return bigEndian ? bytes.reversed() : bytes
  }
  func entry(tag: Int, value: Int) -> [UInt8] {
    [number(tag, 2), number(3, 2), number(1, 4), number(value, 2), [0, 0]].flatMap { $0 }
  }
  let header = [Array((bigEndian ? "MM" : "II").utf8), number(42, 2), number(8 + gap, 4)]
  let others = (0..<entriesBefore).map { entry(tag: 0x100 + $0, value: 3) }
  let directory = [number(entriesBefore + 1, 2)] + others + [entry(tag: 0x112, value: orientation)]
  return (header + [[UInt8](repeating: 0, count: gap)] + directory).flatMap { $0 }
}
