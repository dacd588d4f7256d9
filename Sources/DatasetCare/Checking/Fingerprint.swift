import Foundation
import Imaging

/// A tiny gray copy of a photo, which survives resizing, recompression and a change of brightness.
struct Fingerprint: Sendable {
  /// The size at which to decode a photo for it.
  static let sourceSide = 256
  private static let side = 48
  private static let frequencies = 8
  private static let cosines = (1...frequencies).map { frequency in
    (0..<side).map { cos(Double(frequency) * .pi * (Double($0) + 0.5) / Double(side)) }
  }

  private let picture: Bitmap

  init(_ bitmap: Bitmap) { picture = bitmap.gray.resized(width: Self.side, height: Self.side) }

  private init(picture: Bitmap) { self.picture = picture }

  /// The fingerprints of the photo as it is and turned, as a copy that lost its EXIF data may be.
  var turns: [Fingerprint] {
    [Orientation.upright, .turnRight, .halfTurn, .turnLeft].map { Fingerprint(picture: picture.applying($0)) }
  }

  /// The signs of the 64 lowest spatial frequencies; alike photos differ in few of them.
  var hash: UInt64 {
    let levels = picture.pixels.map(Double.init)
    let rows = stride(from: 0, to: levels.count, by: Self.side).map { levels[$0..<$0 + Self.side] }
    var bits: UInt64 = 0
    for across in Self.cosines {
      let rowAmplitudes = rows.map { Self.dotProduct(across, $0) }
      for down in Self.cosines {
        bits <<= 1
        if Self.dotProduct(down, rowAmplitudes) > 0 { bits |= 1 }
      }
    }
    return bits
  }

  /// The correlation of the two pictures' edges. Brightness alone would match any two pale tags on dark cloth.
  func likeness(to other: Fingerprint) -> Double {
    let mine = edges
    let theirs = other.edges
    let strength = (Self.dotProduct(mine, mine) * Self.dotProduct(theirs, theirs)).squareRoot()
    return Self.dotProduct(mine, theirs) / max(1, strength)
  }

  /// How far each inner pixel stands out from its four neighbours.
  private var edges: [Double] {
    let side = Self.side
    let levels = picture.pixels.map(Double.init)
    var edges: [Double] = []
    for y in 1..<side - 1 {
      for x in 1..<side - 1 {
        let index = y * side + x
        let neighbours = levels[index - 1] + levels[index + 1] + levels[index - side] + levels[index + side]
        edges.append(4 * levels[index] - neighbours)
      }
    }
    return edges
  }

  private static func dotProduct(_ first: [Double], _ second: some Sequence<Double>) -> Double {
    var sum = 0.0
    for (one, other) in zip(first, second) { sum += one * other }
    return sum
  }
}
