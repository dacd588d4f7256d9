import Imaging

/// The lines found so far, which show where the tag is, which way it reads and how large its print is.
struct Neighbourhood {
  /// A line belongs with the first if the cosine between them is above this, and it is within so many heights.
  private static let leastAgreement = 0.9
  private static let farthestLine = 30.0
  private static let usualHeightQuantile = 0.4
  /// In pixels.
  private static let longestView = 640.0

  private let lines: [LineBox]
  /// The straight box around the lines.
  private let bounds: LineBox
  /// The height of the usual line.
  let lineHeight: Double

  /// The neighbourhood of the first of `lines`, with those others that run the same way; `nil` without a line.
  init?(of lines: [LineBox]) {
    guard var frame = lines.first else { return nil }
    frame.bend = 0
    self.lines = lines.filter { line in
      line.agreement(with: frame.heading) > Self.leastAgreement
        && frame.distance(to: line.center) < Self.farthestLine
    }
    lineHeight = self.lines.map(\.height).quantile(Self.usualHeightQuantile)

    var low = SIMD2<Double>(repeating: .infinity)
    var high = -low
    for line in self.lines {
      for end in [-line.width / 2, line.width / 2] {
        let (along, down) = frame.offset(of: line.point(along: end, down: 0))
        low = pointwiseMin(low, SIMD2(along, down))
        high = pointwiseMax(high, SIMD2(along, down))
      }
    }
    frame.rectangle.center = frame.point(along: (low.x + high.x) / 2, down: (low.y + high.y) / 2)
    frame.rectangle.width = high.x - low.x
    frame.rectangle.height = high.y - low.y
    bounds = frame
  }

  /// How many line heights lie between a box's centre and the nearest line.
  func distance(to box: LineBox) -> Double {
    let pixels = lines.map { $0.distance(to: box.center) * $0.height }.min() ?? 0
    return pixels / lineHeight
  }

  /// A straight view that reaches `margin` line heights beyond the lines, at `resolution` pixels to a line's height.
  func view(margin: SIMD2<Double>, resolution: Double, in pyramid: Pyramid) -> LineView {
    var box = bounds
    box.rectangle.width += 2 * margin.x * lineHeight
    box.rectangle.height += 2 * margin.y * lineHeight
    let step = max(lineHeight / resolution, max(box.width, box.height) / Self.longestView)
    return LineView(box, height: max(1, Int(box.height / step)), in: pyramid)
  }
}
