/// The stretch of a text that a spelling fits with the fewest edits.
struct Alignment {
  let range: Range<Int>
  /// Insertions, deletions and substitutions, where a look-alike counts as half.
  let edits: Double

  /// The cheapest way to a cell of the edit table; of two that cost the same, the longer stretch wins.
  private struct Path {
    var halfEdits: Int
    var start: Int

    func adding(_ cost: Int) -> Path { Path(halfEdits: halfEdits + cost, start: start) }
    func or(_ other: Path) -> Path { (halfEdits, start) <= (other.halfEdits, other.start) ? self : other }
  }

  init(of key: [UInt8], in text: ArraySlice<UInt8>) {
    let shapes = Lookalikes.shapes
    var column = (0...key.count).map { Path(halfEdits: 2 * $0, start: text.startIndex) }
    var (best, end) = (column[key.count], text.startIndex)
    for offset in text.indices {
      let byte = text[offset]
      var diagonal = column[0]
      column[0] = Path(halfEdits: 0, start: offset + 1)
      for row in key.indices {
        let cost = key[row] == byte ? 0 : shapes[Int(key[row])] == shapes[Int(byte)] ? 1 : 2
        let path = diagonal.adding(cost).or(column[row].or(column[row + 1]).adding(2))
        diagonal = column[row + 1]
        column[row + 1] = path
      }
      let path = column[key.count]
      if path.halfEdits < best.halfEdits || (path.halfEdits == best.halfEdits && path.start == best.start) {
        (best, end) = (path, offset + 1)
      }
    }
    range = best.start..<end
    edits = Double(best.halfEdits) / 2
  }
}
