import Transcript

extension [TextLine] {
  /// How many lines further on in the reading order the line underneath is sought.
  private static let lookahead = 6

  /// The lines' positions reordered so that each is followed by the one printed under it.
  ///
  /// This rejoins a stacked wordmark, or `MADE IN` and its country, that text at the side came between.
  var columnOrder: [Int] {
    guard contains(where: { $0.box != nil }) else { return [Int](indices) }
    var order: [Int] = []
    var isTaken = [Bool](repeating: false, count: count)
    for top in indices where !isTaken[top] {
      var next: Int? = top
      while let line = next {
        order.append(line)
        isTaken[line] = true
        let following = (line + 1..<count).prefix(Self.lookahead)
        next = following.first { !isTaken[$0] && self[$0].continues(self[line]) }
      }
    }
    return order
  }
}

extension TextLine {
  /// The least height of the smaller of two lines in one column, with the taller's as 1.
  private static let leastHeight = 0.4
  /// How far apart the middles of two such lines are, likewise.
  private static let lineSpacing = 0.5...2.2

  /// Whether this line stands right under another, in letters of a like height.
  func continues(_ other: TextLine) -> Bool {
    guard let box, let above = other.box else { return false }
    let offset = above.offset(of: box.center)
    let taller = max(box.height, above.height)
    let isOfLikeHeight = min(box.height, above.height) >= Self.leastHeight * taller
    let isNextLine = Self.lineSpacing.contains(offset.down / taller)
    let isInColumn = abs(offset.along) < max(box.width, above.width) / 2
    return isOfLikeHeight && isNextLine && isInColumn
  }
}
