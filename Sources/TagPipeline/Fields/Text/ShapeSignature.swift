/// The shapes and the pairs of neighbouring shapes in some text, as bits, which rule out most alignments unseen.
struct ShapeSignature {
  let length: Int
  private var singles: UInt64 = 0
  private var pairs: (low: UInt64, high: UInt64) = (0, 0)

  init(_ text: ArraySlice<UInt8>) {
    length = text.count
    let shapes = Lookalikes.shapes
    var previous: UInt32?
    for byte in text {
      let shape = UInt32(shapes[Int(byte)])
      singles |= 1 &<< UInt64(shape)
      if let previous {
        let bit = UInt64(((previous << 8 | shape) &* 0x9E37_79B1) >> 25)
        if bit < 64 { pairs.low |= 1 &<< bit } else { pairs.high |= 1 &<< bit }
      }
      previous = shape
    }
  }

  /// Whether so many edits could make this part of a text; each removes at most one shape and two pairs.
  func mayFit(in text: ShapeSignature, edits: Int) -> Bool {
    length - text.length <= edits && (singles & ~text.singles).nonzeroBitCount <= edits
      && (pairs.low & ~text.pairs.low).nonzeroBitCount + (pairs.high & ~text.pairs.high).nonzeroBitCount <= 2
        * edits
  }
}
