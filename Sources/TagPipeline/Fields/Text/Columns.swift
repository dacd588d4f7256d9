import Transcript

extension [TextLine] {
  /// How many lines further on in the reading order the line underneath is sought.
  private static let lookahead = 6

  /// The lines' positions reordered so that each is followed by the one printed under it.
  ///
  /// This rejoins a stacked wordmark, or `MADE IN` and its country, that text at the side came between.
  var columnOrder: [Int] {
    var (order, isTaken) = ([Int](), [Bool](repeating: false, count: count))
    for top in indices where !isTaken[top] {
      var next: Int? = top
      while let line = next {
        order.append(line)
        isTaken[line] = true
        next = indices[(line + 1)...].prefix(Self.lookahead).first {
          !isTaken[$0] && self[$0].continues(self[line])
        }
      }
    }
    return order
  }
}

extension TextLine {
  /// Whether this line stands right under another, in letters of a like height.
  fileprivate func continues(_ other: TextLine) -> Bool {
    guard let box, let above = other.box else { return false }
    let (along, down) = above.offset(of: box.center)
    let (small, large) = (min(box.height, above.height), max(box.height, above.height))
    return small >= 0.4 * large && down > 0.5 * large && down < 2.2 * large
      && abs(along) < max(box.width, above.width) / 2
  }
}
