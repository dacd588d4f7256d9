import Foundation

/// A rectangle at any angle, in pixels from the top left corner of a picture's top left pixel.
package struct TurnedRectangle: Sendable {
  package var center: SIMD2<Double>
  package var width: Double
  package var height: Double
  /// The direction of its width, as a unit vector.
  package var heading: SIMD2<Double>

  /// Creates a rectangle that is turned clockwise by `angle` radians.
  package init(center: SIMD2<Double>, width: Double, height: Double, angle: Double = 0) {
    self.center = center
    self.width = width
    self.height = height
    heading = SIMD2(cos(angle), sin(angle))
  }

  /// The direction of its width in radians, clockwise.
  package var angle: Double { atan2(heading.y, heading.x) }

  /// The point at the given distances from the centre, along the width and down the height.
  package func point(along: Double, down: Double) -> SIMD2<Double> {
    center + heading * along + SIMD2(-heading.y, heading.x) * down
  }

  /// How far `point` lies from the centre, along the width and down the height.
  package func offset(of point: SIMD2<Double>) -> (along: Double, down: Double) {
    let shift = point - center
    return (shift.x * heading.x + shift.y * heading.y, shift.y * heading.x - shift.x * heading.y)
  }
}
