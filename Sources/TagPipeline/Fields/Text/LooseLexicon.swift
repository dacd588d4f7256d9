/// A lexicon's spellings, indexed to be found in text that a reader got slightly wrong.
///
/// A spelling that may take `k` edits is cut into `k + 1` pieces, of which one must then survive whole. Only
/// the spellings with a piece in the text are compared with it, however many there are in all.
struct LooseLexicon<Value: Sendable>: Sendable {
  typealias Match = Lexicon<Value>.Match

  /// A spelling that has some piece. Its signature is copied here, so that a search reads memory in order.
  private struct Owner {
    let signature: ShapeSignature
    /// The spelling's position in `entries`.
    let position: Int32
  }

  /// A shorter spelling is found exactly or not at all.
  private static var shortestSpelling: Int { 3 }
  /// With more edits a byte, a spelling would fit any text.
  private static var highestTolerance: Double { 0.5 }

  /// The most edits a byte.
  let tolerance: Double
  private let entries: [Lexicon<Value>.Entry]
  /// The shapes of the spellings' pieces.
  private var pieces = Trie()
  /// The spellings that have each piece, one piece after another.
  private var owners: [Owner] = []
  /// Where in `owners` each piece's spellings start, and where the last one's end.
  private var ownerStarts: [Int32] = [0]

  init(_ lexicon: Lexicon<Value>, tolerance: Double) {
    self.tolerance = min(tolerance, Self.highestTolerance)
    entries = tolerance > 0 ? lexicon.entries.filter { $0.key.count >= Self.shortestSpelling } : []

    var ownersByPiece: [[Owner]] = []
    for (position, entry) in entries.enumerated() {
      let owner = Owner(signature: ShapeSignature(entry.key[...]), position: Int32(position))
      for shapes in pieceShapes(of: entry.key) {
        let piece = pieces.add(shapes)
        if piece == ownersByPiece.count { ownersByPiece.append([]) }
        ownersByPiece[piece].append(owner)
      }
    }
    for list in ownersByPiece {
      owners += list
      ownerStarts.append(Int32(owners.count))
    }
  }

  /// The spellings that a short text holds within the tolerance, best first.
  func matches(in text: ArraySlice<UInt8>) -> [Match] {
    guard !text.isEmpty else { return [] }
    var found: [Match] = []
    for position in candidates(for: text) {
      let length = entries[position].key.count
      let mostEdits = Double(length) * tolerance
      guard let alignment = Alignment(of: entries[position].key, in: text, mostEdits: mostEdits) else {
        continue
      }
      found.append(
        Match(value: entries[position].value, range: alignment.range, length: length, edits: alignment.edits))
    }
    if found.count > 1 { found.sort { $0.merit > $1.merit } }
    return found
  }

  private func pieceShapes(of spelling: [UInt8]) -> [ArraySlice<UInt8>] {
    let shapes = Lookalikes.shapes(of: spelling[...])
    let pieceCount = Int(Double(shapes.count) * tolerance) + 1
    return (0..<pieceCount).map { index in
      let start = shapes.count * index / pieceCount
      let end = shapes.count * (index + 1) / pieceCount
      return shapes[start..<end]
    }
  }

  /// The positions, in rising order, of the spellings that are worth an alignment.
  private func candidates(for text: ArraySlice<UInt8>) -> [Int] {
    let shapes = Lookalikes.shapes(of: text)[...]
    let signature = ShapeSignature(text)
    var found: [Int] = []
    for start in shapes.indices {
      pieces.forEachKey(in: shapes, from: start) { piece, _ in
        for index in Int(ownerStarts[piece])..<Int(ownerStarts[piece + 1]) {
          guard owners[index].signature.mayFit(in: signature, tolerance: tolerance) else { continue }
          found.append(Int(owners[index].position))
        }
      }
    }
    return found.sortedWithoutRepeats()
  }
}
