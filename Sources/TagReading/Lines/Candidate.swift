import Foundation

/// A band that may hold text, with how much it looks like it.
struct Candidate {
  var band: Band
  var glyphCount: Int
  /// Higher for bands that are more worth reading.
  var score = 0.0
  var note = ""

  /// Fits a band to a chain of glyphs; `nil` if they run in another direction or do not look like text.
  init?(_ glyphs: [Glyph], direction: Int, level: Pyramid.Level, polarity: Polarity) {
    let spans = glyphs.map { Span($0, direction: direction) }
    let (start, end) = (spans[0].start, spans[spans.count - 1].end)
    let middle = (start + end) / 2
    let spine = Parabola(fitting: spans.map { SIMD2($0.along - middle, $0.down) }, bends: spans.count >= 8)
    guard abs(spine.slope) < 0.14 else { return nil }
    let tops = spans.map { $0.top - spine.value(at: $0.along - middle) }
    let bottoms = spans.map { $0.bottom - spine.value(at: $0.along - middle) }
    let (usualTop, usualBottom) = (tops.quantile(0.5), bottoms.quantile(0.5))
    let body = usualBottom - usualTop
    let top = max(tops.quantile(0.08), usualTop - 0.6 * body)
    let bottom = min(bottoms.quantile(0.92), usualBottom + 0.5 * body)
    guard end - start > 0.9 * body, bottom > top else { return nil }

    let angle = Glyph.angle(of: direction)
    let down = spine.offset + (top + bottom) / 2
    let center = SIMD2(middle * cos(angle) - down * sin(angle), middle * sin(angle) + down * cos(angle))
    band = Band(
      center: center * level.scale, width: (end - start) * level.scale, height: (bottom - top) * level.scale,
      heading: SIMD2(cos(angle + atan(spine.slope)), sin(angle + atan(spine.slope))),
      bend: spine.bend / level.scale, polarity: polarity)
    glyphCount = glyphs.count

    let count = Double(glyphs.count)
    let gray = Double(glyphs.reduce(0) { $0 + $1.gray }) / count
    let clarity = band.clarity(ofInk: gray, in: level)
    guard clarity > knob("clarity", 1.5) else { return nil }
    let raggedness = zip(tops, bottoms).reduce(0) { $0 + min(abs($1.0 - usualTop), abs($1.1 - usualBottom)) + 0.3 * max(abs($1.0 - usualTop), abs($1.1 - usualBottom)) } / count / body
    let covered = spans.reduce(0) { $0 + $1.end - $1.start } / (end - start)
    let fill = zip(glyphs, spans).reduce(0) { $0 + Double($1.0.area) / (($1.1.end - $1.1.start) * ($1.1.bottom - $1.1.top)) } / count
    let aspect = spans.map { ($0.end - $0.start) / ($0.bottom - $0.top) }.quantile(0.5)
    score = log(min(clarity, 8)) * 1.5 + log(min(count, 14)) - 8 * raggedness - 3 * max(0, 0.7 - covered) - 5 * max(0, fill - 0.72)
      - 1.0 * max(0, abs(log(aspect / 0.75)) - 0.4) - 0.15 * max(0, 10 - body)
    if trace != nil { note = String(format: "n%d b%.0f cl%.1f rg%.2f cv%.2f f%.2f a%.1f", glyphs.count, body, clarity, raggedness, covered, fill, aspect) }
  }

  /// A glyph's extent along and across one direction.
  private struct Span {
    var start, end, top, bottom: Double
    var along: Double { (start + end) / 2 }
    var down: Double { (top + bottom) / 2 }

    init(_ glyph: Glyph, direction: Int) {
      (start, end) = (Double(glyph.starts[direction]), Double(glyph.ends[direction]))
      (top, bottom) = (Double(glyph.tops[direction]), Double(glyph.bottoms[direction]))
    }
  }
}

extension Band {
  /// The ink's contrast with the ground just above and below, in units of that ground's unevenness.
  ///
  /// Print stands on a plain ground, whereas the pattern of a fabric goes on beyond any band.
  func clarity(ofInk gray: Double, in level: Pyramid.Level) -> Double {
    let steps = min(32, max(8, Int(4 * width / height)))
    let distance = height * 0.58 + level.scale * 0.8
    var (contrast, unevenness) = (0.0, 0.0)
    for down in [-distance, distance] {
      var last = level.gray(at: point(along: -width / 2, down: down))
      for step in 1...steps {
        let ground = level.gray(at: point(along: (Double(step) / Double(steps) - 0.5) * width, down: down))
        contrast += polarity == .darkOnLight ? ground - gray : gray - ground
        unevenness += abs(ground - last)
        last = ground
      }
    }
    return contrast / (unevenness + 3 * Double(2 * steps))
  }
}

extension [Double] {
  /// The element at the given share of the way from the least to the greatest; the array must not be empty.
  func quantile(_ share: Double) -> Double { sorted()[Int((Double(count - 1) * share).rounded())] }
}
