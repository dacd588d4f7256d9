import Foundation
import Imaging

/// A blot of ink that could be a letter, or a few letters run together, in the pixels of one pyramid level.
struct Glyph {
  /// One value for each of the directions that lines are sought in, spread evenly over a half turn.
  typealias PerDirection = SIMD16<Float>

  static let directions = PerDirection.scalarCount
  static func angle(of direction: Int) -> Double { Double(direction) * .pi / Double(directions) }
  private static let cosines = PerDirection((0..<directions).map { Float(cos(angle(of: $0))) })
  private static let sines = PerDirection((0..<directions).map { Float(sin(angle(of: $0))) })

  /// The glyph's extent along each direction.
  private(set) var starts = PerDirection(repeating: .infinity)
  private(set) var ends = PerDirection(repeating: -.infinity)
  /// The mean distance of its gray from the ground's.
  let contrast: Float
  /// Its mean gray.
  let gray: Float
  let area: Float

  /// The extent across each direction, which is the extent along the one a quarter turn further.
  var tops: PerDirection { PerDirection(lowHalf: starts.highHalf, highHalf: -ends.lowHalf) }
  var bottoms: PerDirection { PerDirection(lowHalf: ends.highHalf, highHalf: -starts.lowHalf) }

  var center: SIMD2<Float> { SIMD2(starts[0] + ends[0], starts[8] + ends[8]) / 2 }
  var size: SIMD2<Float> { SIMD2(ends[0] - starts[0], ends[8] - starts[8]) }

  /// The glyphs of a bitmap: regions with more than `cut` of the strongest ink nearby.
  static func all(in bitmap: Bitmap, polarity: Polarity, cuts: [Double]) -> [[Glyph]] {
    let ink = bitmap.ink(polarity, radius: Int(knob("radius", 4)))
    let peaks = ink.lightest(within: Int(knob("peak", 4)))
    let faintest = UInt8(knob("faint", 20))
    let (smallest, largest) = (Int(knob("small", 7)), Int(knob("large", 44)))
    return cuts.map { cut in
      let share = UInt16(cut * 256)
      let mask = ink.combined(with: peaks) { ink, peak in
        UInt16(ink) << 8 > UInt16(max(peak, faintest)) &* share ? 255 : 0
      }
      let blobs = Blobs(in: mask)
      return blobs.all.compactMap { blob in
        let (short, long) = (min(blob.width, blob.height), max(blob.width, blob.height))
        guard long >= smallest, short <= largest, long <= 3 * largest, blob.area >= 10 else { return nil }
        return Glyph(blob, of: blobs, bitmap: bitmap, ink: ink, faintest: Float(faintest) * 0.8)
      }
    }
  }

  private init?(_ blob: Blobs.Blob, of blobs: Blobs, bitmap: Bitmap, ink: Bitmap, faintest: Float) {
    var (inkSum, graySum) = (0, 0)
    blobs.forEachRun(of: blob) { run in
      for index in run.indices(width: bitmap.width) {
        inkSum &+= Int(ink.pixels[index])
        graySum &+= Int(bitmap.pixels[index])
      }
    }
    area = Float(blob.area)
    (contrast, gray) = (Float(inkSum) / area, Float(graySum) / area)
    guard contrast >= faintest else { return nil }
    var (low, high) = (starts, ends)
    blobs.forEachRun(of: blob) { run in
      let down = Self.sines * (Float(run.row) + 0.5)
      let first = down + Self.cosines * (Float(run.start) + 0.5)
      let last = down + Self.cosines * (Float(run.end) - 0.5)
      low = lesser(low, lesser(first, last))
      high = greater(high, greater(first, last))
    }
    (starts, ends) = (low - 0.5, high + 0.5)
  }
}

// The standard library's pointwise minimum and maximum look for NaN, and so do not vectorise.
@inline(__always)
func lesser(_ one: Glyph.PerDirection, _ other: Glyph.PerDirection) -> Glyph.PerDirection {
  var result = one
  for lane in 0..<16 { result[lane] = other[lane] < one[lane] ? other[lane] : one[lane] }
  return result
}

@inline(__always)
func greater(_ one: Glyph.PerDirection, _ other: Glyph.PerDirection) -> Glyph.PerDirection { -lesser(-one, -other) }
