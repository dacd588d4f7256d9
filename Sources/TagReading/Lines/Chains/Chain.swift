import Imaging

/// Glyphs in a row, with the curve through them and their measures, in the pixels of one pyramid level.
struct Chain {
  /// A chain that slopes more than this suits the next direction better.
  private static let steepestSlope = 0.14
  private static let leastGlyphsToBend = 8
  /// The share of the glyphs that may stick out above the box, and below it.
  private static let outlierShare = 0.08

  // In heights of the usual glyph.
  private static let leastWidth = 0.9
  private static let highestAscender = 0.6
  private static let deepestDescender = 0.5

  let glyphs: [Glyph]
  private let direction: Int
  /// Where its middle lies along the direction.
  private let middle: Double
  private let width: Double
  private let spine: Parabola
  /// The height of the usual glyph.
  private let body: Double
  /// How far the ascenders and the descenders lie below the spine.
  private let top: Double
  private let bottom: Double

  /// Fits a curve to glyphs linked along `direction`; `nil` if they are no line in that direction.
  init?(_ glyphs: [Glyph], direction: Int) {
    let spans = glyphs.indices.lazy.map { Span(glyphs[$0], direction: direction) }
    guard let start = spans.first?.start, let end = spans.last?.end else { return nil }
    let middle = (start + end) / 2
    let centers = spans.map { SIMD2($0.along - middle, $0.down) }
    let spine = Parabola(fitting: centers, bends: glyphs.count >= Self.leastGlyphsToBend)
    guard abs(spine.slope) < Self.steepestSlope else { return nil }

    let tops = spans.map { $0.top - spine.value(at: $0.along - middle) }
    let bottoms = spans.map { $0.bottom - spine.value(at: $0.along - middle) }
    let usualTop = tops.quantile(0.5)
    let usualBottom = bottoms.quantile(0.5)
    body = usualBottom - usualTop
    width = end - start
    guard body > 1, width > Self.leastWidth * body else { return nil }

    top = max(tops.quantile(Self.outlierShare), usualTop - Self.highestAscender * body)
    bottom = min(bottoms.quantile(1 - Self.outlierShare), usualBottom + Self.deepestDescender * body)
    self.glyphs = glyphs
    self.direction = direction
    self.middle = middle
    self.spine = spine
  }

  /// The mean gray of the glyphs.
  var gray: Float { glyphs.lazy.map { $0.gray }.mean }

  /// The mean contrast of the glyphs.
  var contrast: Float { glyphs.lazy.map { $0.contrast }.mean }

  /// The mean share of a glyph's box that is ink.
  var fill: Double {
    let fills = glyphs.lazy.map { glyph in
      let span = Span(glyph, direction: direction)
      return Double(glyph.area) / (span.width * span.height)
    }
    return fills.mean
  }

  /// The usual glyph's width over its height.
  var glyphAspect: Double {
    let spans = glyphs.lazy.map { Span($0, direction: direction) }
    return spans.map { $0.width / $0.height }.quantile(0.5)
  }

  /// The width of a stroke over the height of a glyph.
  var strokeWidth: Double { Double(glyphs.lazy.map { 2 * $0.area / $0.outline }.mean) / body }

  /// The length of a glyph's outline over that of its box: 1 for a stitch or a hole, and more for most letters.
  var outlineComplexity: Double { Double(glyphs.lazy.map { $0.outline / (2 * $0.size.sum()) }.mean) }

  /// The chain's box on the photo, one pixel of its level being `scale` pixels of that.
  func box(scale: Double, polarity: Polarity) -> LineBox {
    var rectangle = TurnedRectangle(center: .zero, width: width * scale, height: (bottom - top) * scale)
    rectangle.heading = Directions.headings[direction]
    rectangle.center = rectangle.point(along: middle, down: spine.offset + (top + bottom) / 2) * scale
    let box = LineBox(rectangle: rectangle, bend: spine.bend / scale, polarity: polarity)
    return box.turned(bySlope: spine.slope)
  }

  /// A glyph's extent along and across one direction.
  private struct Span {
    let start: Double
    let end: Double
    let top: Double
    let bottom: Double

    var along: Double { (start + end) / 2 }
    var down: Double { (top + bottom) / 2 }
    var width: Double { end - start }
    var height: Double { bottom - top }

    @inline(__always)
    init(_ glyph: Glyph, direction: Int) {
      start = Double(glyph.starts[direction])
      end = Double(glyph.ends[direction])
      top = Double(glyph.tops[direction])
      bottom = Double(glyph.bottoms[direction])
    }
  }
}
