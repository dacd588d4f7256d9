import Foundation
import Transcript

/// The stretch of a photo that one line of text fills: a turned rectangle that may sag, as cloth does.
struct Band {
  var center: SIMD2<Double>
  var width: Double
  var height: Double
  /// The reading direction, as a unit vector.
  var heading: SIMD2<Double>
  /// How far the middle line drops at a distance from the centre, divided by the square of that distance.
  var bend = 0.0
  var polarity: Polarity

  var angle: Double { atan2(heading.y, heading.x) }
  var box: TextBox {
    TextBox(center: .init(x: center.x, y: center.y), width: width, height: height, angle: angle)
  }

  /// The same stretch, read from the other end.
  var flipped: Band {
    Band(center: center, width: width, height: height, heading: -heading, bend: -bend, polarity: polarity)
  }

  /// The same stretch turned clockwise about its centre.
  func turned(by radians: Double) -> Band {
    var band = self
    band.heading = SIMD2(cos(angle + radians), sin(angle + radians))
    return band
  }

  /// The cosine of the angle between this band's reading direction and another.
  func agreement(with direction: SIMD2<Double>) -> Double { (heading * direction).sum() }

  /// How many of this band's heights lie between its middle line and a point.
  func distance(to point: SIMD2<Double>) -> Double {
    let offset = offset(of: point)
    return hypot(max(0, abs(offset.along) - width / 2), offset.down) / height
  }

  /// Whether two bands are much the same stretch.
  func matches(_ other: Band) -> Bool {
    polarity == other.polarity && abs(log(height / other.height)) < 0.25
      && share(within: other) > 0.85 && other.share(within: self) > 0.85
  }

  @inline(__always)
  func point(along: Double, down: Double) -> SIMD2<Double> {
    center + heading * along + SIMD2(-heading.y, heading.x) * (down + bend * along * along)
  }

  func offset(of point: SIMD2<Double>) -> (along: Double, down: Double) {
    let shift = point - center
    let along = (shift * heading).sum()
    let drop = bend * min(along * along, width * width / 4)
    return (along, shift.y * heading.x - shift.x * heading.y - drop)
  }

  /// The share of this band's middle line that lies within `other`.
  func share(within other: Band) -> Double {
    let shift = center - other.center
    let reach = (width + other.width + other.height) / 2
    guard (shift * shift).sum() < reach * reach else { return 0 }
    let steps = 12
    let inside = (0..<steps).count { step in
      let offset = other.offset(
        of: point(along: ((Double(step) + 0.5) / Double(steps) - 0.5) * width, down: 0))
      return abs(offset.along) < other.width / 2 && abs(offset.down) < other.height / 2
    }
    return Double(inside) / Double(steps)
  }
}
