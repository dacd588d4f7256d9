import Imaging

/// A position in pixels from a bitmap's top left corner.
package typealias Position = SIMD2<Double>

extension Position {
  @inlinable package init(column: Int, row: Int) { self.init(Double(column), Double(row)) }
}

extension Bitmap {
  package var size: Position { Position(column: width, row: height) }

  /// A bitmap of one colour.
  package init(width: Int, height: Int, channels: Int = 3, color: Color) {
    self.init(width: width, height: height, channels: channels) { _, _ in color }
  }

  /// A bitmap whose colours `shade` gives, row by row.
  @inline(__always)
  package init(width: Int, height: Int, channels: Int = 3, shade: (_ x: Int, _ y: Int) -> Color) {
    let pixels = [UInt8](repeating: 0, count: width * height * channels)
    self.init(width: width, height: height, channels: channels, pixels: pixels)
    for y in 0..<height {
      for x in 0..<width { self[x, y] = shade(x, y) }
    }
  }

  /// The colour of a pixel; values beyond 0...255 are clamped when set.
  package subscript(x: Int, y: Int) -> Color {
    get {
      let start = (y * width + x) * channels
      guard channels == 3 else { return Color(repeating: Double(pixels[start])) }
      return Color(Double(pixels[start]), Double(pixels[start + 1]), Double(pixels[start + 2]))
    }
    set {
      let start = (y * width + x) * channels
      for channel in 0..<channels {
        let value = channels == 3 ? newValue[channel] : newValue.luminance
        pixels[start + channel] = UInt8(min(max(value + 0.5, 0), 255))
      }
    }
  }

  /// Blends `color` into a region by each pixel's `coverage`, from 0 to 1; what falls outside is dropped.
  package mutating func paint(
    _ color: Color, columns: Range<Int>, rows: Range<Int>,
    coverage: (_ x: Int, _ y: Int) -> Double = { _, _ in 1 }
  ) {
    for y in rows.clamped(to: 0..<height) {
      for x in columns.clamped(to: 0..<width) {
        let share = coverage(x, y)
        if share > 0 { self[x, y] = self[x, y].mixed(with: color, by: min(share, 1)) }
      }
    }
  }

  /// Paints `color` through a one-channel stencil, such as `Typeface.lettering`, with its top left at `x`, `y`.
  package mutating func draw(_ stencil: Bitmap, x left: Int, y top: Int, color: Color) {
    paint(color, columns: left..<left + stencil.width, rows: top..<top + stencil.height) { x, y in
      Double(stencil.pixels[(y - top) * stencil.width + x - left]) / 255
    }
  }

  /// Draws an antialiased line with round ends through `points`.
  package mutating func stroke(_ points: [Position], closed: Bool = false, width: Double, color: Color) {
    for (start, end) in zip(points, points.dropFirst() + points.prefix(closed ? 1 : 0)) {
      let low = pointwiseMin(start, end) - width - 1
      let high = pointwiseMax(start, end) + width + 2
      let run = end - start
      let squaredLength = max((run * run).sum(), .ulpOfOne)
      paint(color, columns: Int(low.x)..<Int(high.x), rows: Int(low.y)..<Int(high.y)) { x, y in
        let offset = Position(Double(x) + 0.5, Double(y) + 0.5) - start
        let along = min(max((offset * run).sum() / squaredLength, 0), 1)
        let across = offset - run * along
        let distance = (across * across).sum().squareRoot()
        return width / 2 + 0.5 - distance
      }
    }
  }
}
