/// What must be done to stored pixels to stand them upright, numbered as in EXIF.
package enum Orientation: Int, CaseIterable, Sendable {
  case upright = 1
  case mirror, halfTurn, flip, transpose, turnRight, transverse, turnLeft

  var swapsSides: Bool { rawValue >= Self.transpose.rawValue }
  fileprivate var startsAtRight: Bool { [.mirror, .halfTurn, .transverse, .turnLeft].contains(self) }
  fileprivate var startsAtBottom: Bool { [.halfTurn, .flip, .turnRight, .transverse].contains(self) }
}

extension Bitmap {
  /// The picture turned or mirrored as `orientation` says.
  package func applying(_ orientation: Orientation) -> Bitmap {
    guard orientation != .upright else { return self }
    let (channels, stride) = (channels, width * channels)
    let (left, across) = orientation.startsAtRight ? (stride - channels, -channels) : (0, channels)
    let (top, down) = orientation.startsAtBottom ? ((height - 1) * stride, -stride) : (0, stride)
    let (columns, rows) = orientation.swapsSides ? (height, width) : (width, height)
    let (columnStep, rowStep) = orientation.swapsSides ? (down, across) : (across, down)
    return derived(width: columns, height: rows, channels: channels) { source, target in
      // Narrow strips keep the source rows of a quarter turn in the processor's cache.
      for strip in Swift.stride(from: 0, to: columns, by: 64) {
        for row in 0..<rows {
          let first = source + (top + left + row * rowStep)
          for column in strip..<min(strip + 64, columns) {
            let input = first + column &* columnStep
            let output = target + (row &* columns &+ column) &* channels
            output[0] = input[0]
            if channels == 3 { (output[1], output[2]) = (input[1], input[2]) }
          }
        }
      }
    }
  }
}
