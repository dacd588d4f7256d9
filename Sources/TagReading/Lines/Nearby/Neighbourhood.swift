import Imaging

/// The lines found so far, which show where the tag is, which way it reads and how large its print is.
struct Neighbourhood {
  /// A line belongs with the first if the cosine between them is above this, and it is within so many heights.
  private static let leastAgreement = 0.9
  private static let farthestLine = 30.0
  private static let usualHeightQuantile = 0.4
  /// In pixels.
  private static let longestView = 640.0
  /// The pixels of a view that are kept beyond the photo, as background for the letters at its edge.
  private static let spareBorder = 24.0

  private let lines: [LineBox]
  /// The straight box around the lines.
  private let bounds: LineBox
  /// The typical height of a line, a little below the median.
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

    let ends = self.lines.flatMap { line in
      [line.point(along: -line.width / 2, down: 0), line.point(along: line.width / 2, down: 0)]
    }
    bounds = Extent(of: ends, in: frame).box(in: frame)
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
    let rows = max(1, Int(box.height / step))
    return Self.view(of: box, rows: rows, withinPhotoOf: pyramid)
  }

  /// The view of a straight box, less the whole rows and columns that lie well beyond the photo.
  private static func view(of box: LineBox, rows: Int, withinPhotoOf pyramid: Pyramid) -> LineView {
    let step = box.height / Double(rows)
    let size = SIMD2(max(1, (box.width / step).rounded()), Double(rows))
    let photo = pyramid.size
    let corners = Extent(of: [.zero, SIMD2(photo.x, 0), SIMD2(0, photo.y), photo], in: box)
    let low = (corners.low / step + size / 2 - spareBorder).rounded(.down)
    let high = (corners.high / step + size / 2 + spareBorder).rounded(.up)

    let start = low.clamped(lowerBound: .zero, upperBound: size - 1)
    let end = high.clamped(lowerBound: start + 1, upperBound: size)
    let kept = Extent(low: (start - size / 2) * step, high: (end - size / 2) * step)
    return LineView(kept.box(in: box), height: Int(end.y - start.y), in: pyramid)
  }
}

/// The least and the greatest distances from the centre of a straight box, along it and down.
private struct Extent {
  var low = SIMD2<Double>(repeating: .infinity)
  var high = SIMD2<Double>(repeating: -.infinity)

  /// The box that fills the extent, and runs like `frame`.
  func box(in frame: LineBox) -> LineBox {
    var box = frame
    box.rectangle.center = frame.point(along: (low.x + high.x) / 2, down: (low.y + high.y) / 2)
    box.rectangle.width = high.x - low.x
    box.rectangle.height = high.y - low.y
    return box
  }
}

extension Extent {
  init(of points: [SIMD2<Double>], in frame: LineBox) {
    self.init()
    for point in points {
      let (along, down) = frame.offset(of: point)
      low = pointwiseMin(low, SIMD2(along, down))
      high = pointwiseMax(high, SIMD2(along, down))
    }
  }
}
