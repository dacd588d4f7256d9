/// The letters and the pairs of letters in some text, as bits, which rule out most alignments unseen.
///
/// Each is recorded as read and by its shape, so a look-alike changes half as many bits as a full edit.
struct ShapeSignature {
  let length: Int
  private var singles: UInt64 = 0
  private var pairs = SIMD4<UInt64>.zero

  init(_ text: ArraySlice<UInt8>) {
    length = text.count
    let shapes = Lookalikes.shapes
    var previous: (letter: UInt8, shape: UInt8)?
    for letter in text {
      let shape = shapes[Int(letter)]
      singles |= 1 &<< UInt64(letter % 32) | 1 &<< UInt64(32 + shape % 32)
      if let previous {
        insert(previous.letter, letter, fromWord: 0)
        insert(previous.shape, shape, fromWord: 2)
      }
      previous = (letter, shape)
    }
  }

  /// Whether so many half edits could make this part of a text; each loses at most one single and two pairs.
  func mayFit(in text: ShapeSignature, halfEdits: Int) -> Bool {
    guard 2 * (length - text.length) <= halfEdits, (singles & ~text.singles).nonzeroBitCount <= halfEdits
    else { return false }
    func lost(_ word: Int) -> Int { (pairs[word] & ~text.pairs[word]).nonzeroBitCount }
    return lost(0) + lost(1) + lost(2) + lost(3) <= 2 * halfEdits
  }

  private mutating func insert(_ first: UInt8, _ second: UInt8, fromWord word: Int) {
    let bit = ((UInt32(first) << 8 | UInt32(second)) &* 0x9E37_79B1) >> 25
    pairs[word + Int(bit / 64)] |= 1 &<< UInt64(bit % 64)
  }
}
