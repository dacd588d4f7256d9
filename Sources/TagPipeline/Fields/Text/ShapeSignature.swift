/// The letters and the pairs of letters in some text, as bits, which rule out most alignments unseen.
///
/// Each is recorded as read and by its shape, so a look-alike changes half as many bits as a full edit.
struct ShapeSignature {
  /// 2³² over the golden ratio, which spreads like pairs over unlike bits.
  private static let hashFactor: UInt32 = 0x9E37_79B1
  /// Leaves the seven bits of a hash that choose one of 128.
  private static let hashShift: UInt32 = 25

  private var letterPairs = SIMD2<UInt64>.zero
  private var shapePairs = SIMD2<UInt64>.zero
  /// The letters in the lower half, and their shapes in the upper.
  private var singles: UInt64 = 0
  private let length: Int32

  init(_ text: ArraySlice<UInt8>) {
    length = Int32(clamping: text.count)
    let shapes = Lookalikes.shapes
    var previous: UInt8?
    for letter in text {
      let shape = shapes[Int(letter)]
      singles |= 1 &<< UInt64(letter % 32)
      singles |= 1 &<< UInt64(32 + shape % 32)
      if let previous {
        letterPairs |= Self.bit(ofPair: previous, letter)
        shapePairs |= Self.bit(ofPair: shapes[Int(previous)], shape)
      }
      previous = letter
    }
  }

  /// Whether so many edits a byte could make this spelling part of a text.
  ///
  /// Half an edit loses at most one single and two pairs.
  func mayFit(in text: ShapeSignature, tolerance: Double) -> Bool {
    let halfEdits = Int(2 * Double(length) * tolerance)
    let lostSingles = (singles & ~text.singles).nonzeroBitCount
    guard lostSingles <= halfEdits, 2 * Int(length - text.length) <= halfEdits else { return false }
    let lostLetterPairs = (letterPairs & ~text.letterPairs).nonzeroBitCount.wrappedSum()
    let lostShapePairs = (shapePairs & ~text.shapePairs).nonzeroBitCount.wrappedSum()
    return Int(lostLetterPairs + lostShapePairs) <= 2 * halfEdits
  }

  private static func bit(ofPair first: UInt8, _ second: UInt8) -> SIMD2<UInt64> {
    let pair = UInt32(first) << 8 | UInt32(second)
    let position = UInt64((pair &* hashFactor) >> hashShift)
    let word: UInt64 = 1 &<< position
    let upper = position / 64
    return SIMD2(word * (1 - upper), word * upper)
  }
}
