/// What must be done to stored pixels to stand them upright, numbered as in EXIF.
package enum Orientation: Int, CaseIterable, Sendable {
  case upright = 1
  case mirror, halfTurn, flip, transpose, turnRight, transverse, turnLeft

  var swapsSides: Bool { rawValue >= Self.transpose.rawValue }
  fileprivate var startsAtRight: Bool { [.mirror, .halfTurn, .transverse, .turnLeft].contains(self) }
  fileprivate var startsAtBottom: Bool { [.halfTurn, .flip, .turnRight, .transverse].contains(self) }
}

extension Bitmap {
  /// So many columns at a time keep the source rows of a quarter turn in the processor's cache.
  private static let stripWidth = 64

  /// The picture turned or mirrored as `orientation` says.
  package func applying(_ orientation: Orientation) -> Bitmap {
    guard orientation != .upright else { return self }
    let channels = channels
    let rowLength = width * channels
    let firstColumn = orientation.startsAtRight ? rowLength - channels : 0
    let firstRow = orientation.startsAtBottom ? (height - 1) * rowLength : 0
    let across = orientation.startsAtRight ? -channels : channels
    let down = orientation.startsAtBottom ? -rowLength : rowLength

    let columns = orientation.swapsSides ? height : width
    let rows = orientation.swapsSides ? width : height
    let columnStep = orientation.swapsSides ? down : across
    let rowStep = orientation.swapsSides ? across : down
    return derived(width: columns, height: rows, channels: channels) { source, target in
      for strip in stride(from: 0, to: columns, by: Self.stripWidth) {
        for row in 0..<rows {
          let first = source + (firstRow + firstColumn + row * rowStep)
          for column in strip..<min(strip + Self.stripWidth, columns) {
            let input = first + column &* columnStep
            let output = target + (row &* columns &+ column) &* channels
            output[0] = input[0]
            guard channels == 3 else { continue }
            output[1] = input[1]
            output[2] = input[2]
          }
        }
      }
    }
  }
}
