import Imaging

/// Glyphs in a row, with the curve through them and their measures, in the pixels of one pyramid level.
struct Chain {
  /// A chain that slopes more than this suits the next direction better.
  private static let steepestSlope = 0.14
  private static let leastGlyphsToBend = 8
  /// The share of the glyphs that may stick out above the box, and below it.
  private static let outlierShare = 0.08

  // In heights of the median glyph.
  private static let leastWidth = 0.9
  private static let highestAscender = 0.6
  private static let deepestDescender = 0.5

  let glyphs: [Glyph]
  private let direction: Int
  /// Where its middle lies along the direction.
  private let middle: Double
  private let width: Double
  private let midline: Parabola
  /// The height of the median glyph.
  private let glyphHeight: Double
  /// How far the ascenders and the descenders lie below the midline.
  private let top: Double
  private let bottom: Double

  /// Fits a curve to glyphs linked along `direction`; `nil` if they are no line in that direction.
  init?(_ glyphs: [Glyph], direction: Int) {
    let spans = glyphs.indices.lazy.map { Span(glyphs[$0], direction: direction) }
    guard let start = spans.first?.start, let end = spans.last?.end else { return nil }
    let middle = (start + end) / 2
    let centers = spans.map { SIMD2($0.along - middle, $0.down) }
    let midline = Parabola(fitting: centers, bends: glyphs.count >= Self.leastGlyphsToBend)
    guard abs(midline.slope) < Self.steepestSlope else { return nil }

    let tops = spans.map { $0.top - midline.value(at: $0.along - middle) }
    let bottoms = spans.map { $0.bottom - midline.value(at: $0.along - middle) }
    let medianTop = tops.quantile(0.5)
    let medianBottom = bottoms.quantile(0.5)
    glyphHeight = medianBottom - medianTop
    width = end - start
    guard glyphHeight > 1, width > Self.leastWidth * glyphHeight else { return nil }

    top = max(tops.quantile(Self.outlierShare), medianTop - Self.highestAscender * glyphHeight)
    bottom = min(bottoms.quantile(1 - Self.outlierShare), medianBottom + Self.deepestDescender * glyphHeight)
    self.glyphs = glyphs
    self.direction = direction
    self.middle = middle
    self.midline = midline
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

  /// The median glyph's width over its height.
  var glyphAspect: Double {
    let spans = glyphs.lazy.map { Span($0, direction: direction) }
    return spans.map { $0.width / $0.height }.quantile(0.5)
  }

  /// The width of a stroke over the height of a glyph.
  var strokeWidth: Double { Double(glyphs.lazy.map { 2 * $0.area / $0.outline }.mean) / glyphHeight }

  /// The length of a glyph's outline over that of its box: 1 for a stitch or a hole, and more for most letters.
  var outlineComplexity: Double { Double(glyphs.lazy.map { $0.outline / (2 * $0.size.sum()) }.mean) }

  /// The chain's box on the photo, one pixel of its level being `scale` pixels of that.
  func box(scale: Double, polarity: Polarity) -> LineBox {
    var rectangle = TurnedRectangle(center: .zero, width: width * scale, height: (bottom - top) * scale)
    rectangle.heading = Directions.headings[direction]
    rectangle.center = rectangle.point(along: middle, down: midline.offset + (top + bottom) / 2) * scale
    let box = LineBox(rectangle: rectangle, bend: midline.bend / scale, polarity: polarity)
    return box.turned(bySlope: midline.slope)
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
