import Foundation

extension TextBox {
  /// Boxes are rounded to these steps, so that other coordinates or a trip through JSON give the same box.
  private static let stepsPerPixel = 100.0
  private static let stepsPerRadian = 100_000.0

  /// The box that fits four corners in pixels, named as the text's reader sees them.
  public init(topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point) {
    let left = topLeft.halfway(to: bottomLeft)
    let right = topRight.halfway(to: bottomRight)
    let center = left.halfway(to: right)
    let width = hypot(right.x - left.x, right.y - left.y)
    let angle = atan2(right.y - left.y, right.x - left.x)

    let topEdge = TextBox(center: topLeft.halfway(to: topRight), width: width, height: 0, angle: angle)
    let height = abs(topEdge.offset(of: bottomLeft.halfway(to: bottomRight)).down)
    self.init(
      center: Point(x: Self.roundedPixels(center.x), y: Self.roundedPixels(center.y)),
      width: Self.roundedPixels(width), height: Self.roundedPixels(height), angle: Self.roundedAngle(angle))
  }

  private static func roundedPixels(_ length: Double) -> Double {
    (length * stepsPerPixel).rounded() / stepsPerPixel
  }

  private static func roundedAngle(_ angle: Double) -> Double {
    // A half turn is both π and −π; it is always given as the step just below π.
    let halfTurn = (.pi * stepsPerRadian).rounded(.down)
    let steps = (angle * stepsPerRadian).rounded()
    return (abs(steps) >= halfTurn ? halfTurn : steps) / stepsPerRadian
  }
}

extension TextBox.Point {
  /// The pixel at one of Apple Vision's points, which run from 0 to 1 from the upright photo's bottom left.
  public init(visionX x: Double, y: Double, in size: PhotoSize) {
    self.init(x: x * Double(size.width), y: (1 - y) * Double(size.height))
  }

  fileprivate func halfway(to other: Self) -> Self { Self(x: (x + other.x) / 2, y: (y + other.y) / 2) }
}
