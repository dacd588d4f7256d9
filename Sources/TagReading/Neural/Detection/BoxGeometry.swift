import Foundation
import Imaging
import Transcript

extension TextBox {
  /// Ten points that stand for a middle line, as shares of the width from the centre.
  private static let samplesAlong = Array(stride(from: -0.45, to: 0.5, by: 0.1))
  private static let muchTallerRatio = 2.5

  /// The smallest box at `angle` that holds `points`.
  init(around points: [Point], angle: Double) {
    let cosine = cos(angle)
    let sine = sin(angle)
    var low = SIMD2<Double>(repeating: .infinity)
    var high = SIMD2<Double>(repeating: -.infinity)
    for point in points {
      let turned = SIMD2(point.x * cosine + point.y * sine, point.y * cosine - point.x * sine)
      low = pointwiseMin(low, turned)
      high = pointwiseMax(high, turned)
    }
    let middle = (low + high) / 2
    let center = Point(x: middle.x * cosine - middle.y * sine, y: middle.x * sine + middle.y * cosine)
    self.init(center: center, width: high.x - low.x, height: high.y - low.y, angle: angle)
  }

  var area: Double { width * height }

  var upsideDown: TextBox {
    TextBox(center: center, width: width, height: height, angle: angle > 0 ? angle - .pi : angle + .pi)
  }

  func padded(by margin: Double) -> TextBox { padded(along: margin, down: margin) }

  func padded(along: Double, down: Double) -> TextBox {
    TextBox(center: center, width: width + 2 * along, height: height + 2 * down, angle: angle)
  }

  func scaled(by factor: Double) -> TextBox {
    let center = Point(x: center.x * factor, y: center.y * factor)
    return TextBox(center: center, width: width * factor, height: height * factor, angle: angle)
  }

  /// The box without the parts, along its own axes, that lie wholly outside `frame`.
  func cropped(to frame: TextBox) -> TextBox {
    let whole = TextBox(around: frame.corners, angle: angle)
    let inside = corners.map { corner in
      let (along, down) = whole.offset(of: corner)
      return whole.point(
        along: min(max(along, -whole.width / 2), whole.width / 2),
        down: min(max(down, -whole.height / 2), whole.height / 2))
    }
    return TextBox(around: inside, angle: angle)
  }

  /// The share of the box's middle line that lies within any of `others`.
  func share(within others: [TextBox]) -> Double {
    let points = Self.samplesAlong.map { point(along: $0 * width, down: 0) }
    let covered = points.count { point in others.contains { $0.holds(point) } }
    return Double(covered) / Double(points.count)
  }

  /// Whether the box is too tall to be the same line as `other`, as when a whole tag is taken for a letter.
  func isMuchTaller(than other: TextBox) -> Bool { height >= Self.muchTallerRatio * other.height }

  func holds(_ point: Point) -> Bool {
    let (along, down) = offset(of: point)
    return abs(along) <= width / 2 && abs(down) <= height / 2
  }
}

extension Bitmap {
  var frame: TextBox {
    let width = Double(width)
    let height = Double(height)
    return TextBox(center: TextBox.Point(x: width / 2, y: height / 2), width: width, height: height)
  }
}
