import Transcript

/// A way to search a whole photo, in the order in which they are tried while little has been read.
enum SearchPass: CaseIterable {
  case glance
  case sharp
  /// Four overlapping quarters, for a tag that is a speck in a large photo.
  case quarters
  /// The detection model overlooks steeply tilted text.
  case diagonal

  /// The side of a square with as many pixels as the detection model is given for each window.
  var side: Double { self == .glance ? 384 : 704 }

  /// Whether a photo of this size may hold more than the `merit` sure letters read so far.
  func isWorthMaking(of frame: TextBox, merit: Double) -> Bool {
    switch self {
    case .glance: true
    case .sharp: merit < 8 && frame.area > 500 * 500
    case .quarters: merit < 8 && frame.area > 1600 * 1600
    case .diagonal: merit < 3
    }
  }

  func windows(on frame: TextBox) -> [TextBox] {
    switch self {
    case .glance, .sharp:
      [frame]
    case .quarters:
      frame.padded(along: -0.275 * frame.width, down: -0.275 * frame.height).corners
        .map { TextBox(center: $0, width: 0.55 * frame.width, height: 0.55 * frame.height) }
    case .diagonal:
      [TextBox(around: frame.corners, angle: .pi / 4)]
    }
  }
}
