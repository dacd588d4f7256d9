import Foundation

/// A turned rectangle that fits a line's letters, in pixels from the upright photo's top left corner.
public struct TextBox: Codable, Hashable, Sendable {
  public var center: Point
  /// The extent along the reading direction.
  public var width: Double
  /// The height of the letters, without any margin.
  public var height: Double
  /// The reading direction in radians, clockwise from left-to-right.
  public var angle: Double

  public init(center: Point, width: Double, height: Double, angle: Double = 0) {
    self.center = center
    self.width = width
    self.height = height
    self.angle = angle
  }

  /// The corners as the text's reader sees them: top left, top right, bottom right, bottom left.
  public var corners: [Point] {
    let right = width / 2
    let bottom = height / 2
    return [
      point(along: -right, down: -bottom), point(along: right, down: -bottom),
      point(along: right, down: bottom), point(along: -right, down: bottom),
    ]
  }

  /// The point at the given distances from the centre, along the line and down the page.
  public func point(along: Double, down: Double) -> Point {
    Point(
      x: center.x + along * cos(angle) - down * sin(angle),
      y: center.y + along * sin(angle) + down * cos(angle))
  }

  /// How far `point` lies from the centre, along the line and down the page.
  public func offset(of point: Point) -> (along: Double, down: Double) {
    let dx = point.x - center.x
    let dy = point.y - center.y
    return (dx * cos(angle) + dy * sin(angle), dy * cos(angle) - dx * sin(angle))
  }

  /// A position on a photo, in pixels.
  public struct Point: Codable, Hashable, Sendable {
    public var x: Double
    public var y: Double

    public init(x: Double, y: Double) {
      self.x = x
      self.y = y
    }
  }
}
