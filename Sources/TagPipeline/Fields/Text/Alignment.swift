/// The stretch of a text that a spelling fits with the fewest edits.
struct Alignment {
  /// A cell of the edit table is its cost in these units plus the offset at which its stretch starts, so
  /// that one comparison picks the cheapest path and, of equal ones, the longest.
  private static let halfEdit = 1 << 16

  let range: Range<Int>
  /// Insertions, deletions and substitutions, where a look-alike counts as half.
  let edits: Double

  /// Aligns a spelling with a text that is no longer than a line; `nil` if that takes more than `mostEdits`.
  init?(of key: [UInt8], in text: ArraySlice<UInt8>, mostEdits: Double) {
    let shapes = Lookalikes.shapes
    let halfEdit = Self.halfEdit
    let edit = 2 * halfEdit
    let tooDear = (Int(2 * mostEdits) + 1) * halfEdit
    var column = (0...key.count).map { $0 * edit }
    var best = column[key.count]
    var end = 0
    // Costs never fall along a diagonal, so a column needs one row more than was affordable in the last.
    var affordableRows = min(Int(mostEdits), key.count)

    for (offset, byte) in text.enumerated() {
      let shape = shapes[Int(byte)]
      var diagonal = column[0]
      var cell = offset + 1
      column[0] = cell
      affordableRows = min(affordableRows + 1, key.count)
      for row in 0..<affordableRows {
        // Another letter costs half an edit, and another shape the other half.
        let isOtherLetter = key[row] != byte
        let isOtherShape = shapes[Int(key[row])] != shape
        let cost = (isOtherLetter ? halfEdit : 0) + (isOtherShape ? halfEdit : 0)
        let left = column[row + 1]
        cell = min(diagonal + cost, min(cell, left) + edit)
        column[row + 1] = cell
        diagonal = left
      }
      if affordableRows == key.count, cell <= best {
        best = cell
        end = offset + 1
      }
      while affordableRows > 0, column[affordableRows] >= tooDear { affordableRows -= 1 }
    }

    guard best < tooDear else { return nil }
    let start = best % halfEdit
    range = (text.startIndex + start)..<(text.startIndex + end)
    edits = Double(best / halfEdit) / 2
  }
}
