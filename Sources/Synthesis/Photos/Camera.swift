import Drawing
import Foundation

/// Where the phone was held: the frame, and the tag's size, tilt and perspective within it.
struct Camera {
  private static let sidewaysSharePerWear = 0.14
  /// A tag with one side this much longer than the other gets a frame that is longer that way.
  private static let oblongRatio = 1.15
  /// How far the tag may lie from the middle, as a share of the spare room.
  private static let greatestDrift = 0.3

  let width: Int
  let height: Int
  /// Photo pixels to one pixel of the flat tag.
  let zoom: Double
  private let center: Position
  private let turn: (cos: Double, sin: Double)
  private let lean: Position

  /// With `isCropped` the frame is cut down to the tag, as people do with care labels.
  init(tagSize: Position, isCropped: Bool, difficulty: Difficulty, dice: Dice) {
    let isSideways = dice.chance(Self.sidewaysSharePerWear * difficulty.wear)
    let angle = dice.within(difficulty.tilt) + (isSideways ? Double(dice.roll(1...3)) * .pi / 2 : 0)
    let turn = (cos: cos(angle), sin: sin(angle))
    let extent = Position(
      abs(turn.cos) * tagSize.x + abs(turn.sin) * tagSize.y,
      abs(turn.sin) * tagSize.x + abs(turn.cos) * tagSize.y)
    let frame = Self.frame(around: extent)

    let lean = Position(dice.within(difficulty.perspective), dice.within(difficulty.perspective))
    // Perspective enlarges the near side; allowing for it keeps every labelled word in the frame.
    let largest = 1 / (1 + (abs(lean.x) + abs(lean.y)) / 2)
    let fill = min(dice.uniform(difficulty.fill), largest)
    zoom = fill * (frame / extent).min()
    let drift =
      frame * (largest - fill) * Position(dice.within(Self.greatestDrift), dice.within(Self.greatestDrift))
    let kept = isCropped ? extent * zoom / largest : frame
    center = kept / 2 + (isCropped ? .zero : drift)
    width = Int(kept.x)
    height = Int(kept.y)
    self.turn = turn
    self.lean = lean / frame
  }

  private static func frame(around extent: Position) -> Position {
    if extent.x > extent.y * oblongRatio { return Position(640, 480) }
    if extent.y > extent.x * oblongRatio { return Position(480, 640) }
    return Position(560, 560)
  }

  /// The point of the garment that a pixel shows, in photo pixels from the tag's centre.
  func subject(at pixel: Position) -> Position {
    let offset = pixel - center
    let flat = offset / (1 + (offset * lean).sum())
    return Position(flat.x * turn.cos + flat.y * turn.sin, flat.y * turn.cos - flat.x * turn.sin)
  }
}
