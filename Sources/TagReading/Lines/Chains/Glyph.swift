import Imaging

/// A connected component of ink that could be a letter, or a few letters run together, in the pixels of one
/// pyramid level.
struct Glyph {
  /// Half the width of the widest stroke.
  private static let strokeRadius = 4
  /// The sizes of a glyph's upright box; a larger one is found at a coarser level.
  private static let longSides = 7...108
  private static let mostShortSide = 36
  private static let leastArea = 10
  private static let leastContrast = 0.8 * Float(Ink.faintest)

  /// The glyph's extent along each direction.
  let starts: PerDirection
  let ends: PerDirection
  /// The mean distance of its gray from the background's.
  let contrast: Float
  /// Its mean gray.
  let gray: Float
  let area: Float
  /// The length of its outline.
  let outline: Float

  /// The extent across each direction, which is the extent along the one a quarter turn further.
  var tops: PerDirection { PerDirection(lowHalf: starts.highHalf, highHalf: -ends.lowHalf) }
  var bottoms: PerDirection { PerDirection(lowHalf: ends.highHalf, highHalf: -starts.lowHalf) }

  /// The middle of its upright box.
  var center: SIMD2<Float> { (topLeft + bottomRight) / 2 }
  var size: SIMD2<Float> { bottomRight - topLeft }

  private var topLeft: SIMD2<Float> { SIMD2(starts[Directions.across], starts[Directions.down]) }
  private var bottomRight: SIMD2<Float> { SIMD2(ends[Directions.across], ends[Directions.down]) }

  /// The components of a gray bitmap that are the size of letters.
  static func all(in bitmap: Bitmap, polarity: Polarity) -> [Glyph] {
    let ink = Ink(in: bitmap, polarity: polarity, radius: strokeRadius)
    let mask = ink.mask
    let blobs = Blobs(in: mask)
    let letterSized = blobs.all.filter(isLetterSized)
    var glyphs: [Glyph] = []
    glyphs.reserveCapacity(letterSized.count)
    for blob in letterSized {
      if let glyph = Glyph(blob, of: blobs, grays: bitmap, ink: ink.bitmap, mask: mask) {
        glyphs.append(glyph)
      }
    }
    return glyphs
  }

  private static func isLetterSized(_ blob: Blobs.Blob) -> Bool {
    blob.area >= leastArea && longSides.contains(max(blob.width, blob.height))
      && min(blob.width, blob.height) <= mostShortSide
  }

  /// `nil` if the blob is too faint.
  private init?(_ blob: Blobs.Blob, of blobs: Blobs, grays: Bitmap, ink: Bitmap, mask: Bitmap) {
    area = Float(blob.area)
    contrast = Float(blobs.sum(of: ink, over: blob)) / area
    guard contrast >= Self.leastContrast else { return nil }
    gray = Float(blobs.sum(of: grays, over: blob)) / area

    let cosines = Directions.cosines
    let sines = Directions.sines
    var low = PerDirection(repeating: .infinity)
    var high = PerDirection(repeating: -.infinity)
    // The left and top edges, which are half of the outline.
    var edges = 0
    blobs.forEachRun(of: blob) { run in
      let down = sines * (Float(run.row) + 0.5)
      let first = down + cosines * (Float(run.start) + 0.5)
      let last = down + cosines * (Float(run.end) - 0.5)
      low = lesser(low, lesser(first, last))
      high = greater(high, greater(first, last))

      var above = run
      above.row -= 1
      let covered = run.row == 0 ? 0 : mask.sum(over: above) / Int(UInt8.max)
      edges += 1 + Int(run.end - run.start) - covered
    }
    starts = low - 0.5
    ends = high + 0.5
    outline = Float(2 * edges)
  }
}
