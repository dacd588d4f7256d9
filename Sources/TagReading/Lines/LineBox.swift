import Foundation
import Imaging
import Transcript

/// The part of a photo that one line of text fills: a rectangle that heads as the line reads and may sag like cloth.
struct LineBox {
  /// Two boxes match if the logarithms of their heights are this close, and each has this share in the other.
  private static let matchingLogHeights = 0.25
  private static let matchingShare = 0.85
  /// The number of points on the middle line by which a share is measured.
  private static let sharePoints = 12

  var rectangle: TurnedRectangle
  /// How far the middle line drops at a distance from the centre, divided by the square of that distance.
  var bend = 0.0
  var polarity: Polarity

  var center: SIMD2<Double> { rectangle.center }
  var width: Double { rectangle.width }
  var height: Double { rectangle.height }
  var heading: SIMD2<Double> { rectangle.heading }

  /// The box as a transcript stores it.
  var textBox: TextBox {
    TextBox(center: .init(x: center.x, y: center.y), width: width, height: height, angle: rectangle.angle)
  }

  /// The same box, read from the other end.
  var flipped: LineBox {
    var box = self
    box.rectangle.heading = -heading
    box.bend = -bend
    return box
  }

  /// The box turned clockwise about its centre, until it drops by `slope` for each unit of its old width.
  func turned(bySlope slope: Double) -> LineBox {
    let tilted = heading + SIMD2(-heading.y, heading.x) * slope
    var box = self
    box.rectangle.heading = tilted / (1 + slope * slope).squareRoot()
    return box
  }

  /// The middle of the box, no more than `aspect` heights wide.
  func middle(aspect: Double) -> LineBox {
    var box = self
    box.rectangle.width = min(width, aspect * height)
    return box
  }

  /// The point at the given distances from the centre, along the line and below its sagging middle.
  func point(along: Double, down: Double) -> SIMD2<Double> {
    rectangle.point(along: along, down: down + bend * along * along)
  }

  /// How far a point lies along the line and below its middle, which runs level beyond the box's ends.
  func offset(of point: SIMD2<Double>) -> (along: Double, down: Double) {
    let (along, down) = rectangle.offset(of: point)
    let drop = bend * min(along * along, width * width / 4)
    return (along, down - drop)
  }

  /// The cosine of the angle between this box's reading direction and another.
  func agreement(with direction: SIMD2<Double>) -> Double { (heading * direction).sum() }

  /// How many of this box's heights lie between its middle line and a point.
  func distance(to point: SIMD2<Double>) -> Double {
    let offset = offset(of: point)
    let beyondEnd = max(0, abs(offset.along) - width / 2)
    return hypot(beyondEnd, offset.down) / height
  }

  /// Whether two boxes are much the same.
  func matches(_ other: LineBox) -> Bool {
    polarity == other.polarity && abs(log(height / other.height)) < Self.matchingLogHeights
      && share(within: other) > Self.matchingShare && other.share(within: self) > Self.matchingShare
  }

  /// The share of this box's middle line that lies within `other`.
  func share(within other: LineBox) -> Double {
    let shift = center - other.center
    let reach = (width + other.width + other.height) / 2
    guard (shift * shift).sum() < reach * reach else { return 0 }

    let inside = (0..<Self.sharePoints).count { index in
      let fraction = (Double(index) + 0.5) / Double(Self.sharePoints) - 0.5
      return other.contains(point(along: fraction * width, down: 0))
    }
    return Double(inside) / Double(Self.sharePoints)
  }

  private func contains(_ point: SIMD2<Double>) -> Bool {
    let offset = offset(of: point)
    return abs(offset.along) < width / 2 && abs(offset.down) < height / 2
  }
}
