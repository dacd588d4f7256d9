import Foundation

extension Bitmap {
  /// A turned rectangle cut out straight and antialiased, with the picture's edge repeated beyond it.
  ///
  /// `center` is measured from the top left corner of the top left pixel, and `angle` is the direction of
  /// the patch's rows in radians, clockwise.
  package func patch(
    center: (x: Double, y: Double), size: (width: Double, height: Double), angle: Double, outputWidth: Int,
    outputHeight: Int
  ) -> Bitmap {
    let along = SIMD2(cos(angle), sin(angle)) * size.width
    let down = SIMD2(-sin(angle), cos(angle)) * size.height
    let corner = SIMD2(center.x, center.y) - (along + down) / 2
    // Sampling about once a source pixel and averaging afterwards keeps fine weave from aliasing.
    let columns = outputWidth * Self.samples(over: size.width / Double(outputWidth))
    let rows = outputHeight * Self.samples(over: size.height / Double(outputHeight))
    return sampled(
      from: corner, columns: columns, each: along / Double(columns), rows: rows, each: down / Double(rows)
    )
    .resized(width: outputWidth, height: outputHeight)
  }

  private static func samples(over sourcePixels: Double) -> Int { min(8, max(1, Int(sourcePixels + 0.7))) }

  private func sampled(
    from corner: SIMD2<Double>, columns: Int, each columnStep: SIMD2<Double>, rows: Int,
    each rowStep: SIMD2<Double>
  ) -> Bitmap {
    func fixed(_ value: Double) -> Int { Int(value * 65_536) }
    let (stepX, stepY) = (fixed(columnStep.x), fixed(columnStep.y))
    let (lastX, lastY) = ((width - 1) << 16, (height - 1) << 16)
    let (channels, stride) = (channels, width * channels)
    return derived(width: columns, height: rows, channels: channels) { source, target in
      var output = target
      for row in 0..<rows {
        let start: SIMD2<Double> = corner + rowStep * (Double(row) + 0.5) + columnStep / 2
        let (startX, startY) = (fixed(start.x - 0.5), fixed(start.y - 0.5))
        for column in 0..<columns {
          let x = min(max(startX &+ column &* stepX, 0), lastX)
          let y = min(max(startY &+ column &* stepY, 0), lastY)
          let upper = source + ((y >> 16) &* stride &+ (x >> 16) &* channels)
          let lower = y < lastY ? upper + stride : upper
          let next = x < lastX ? channels : 0
          for channel in 0..<channels {
            let top = Self.blend(Int(upper[channel]), Int(upper[channel &+ next]), at: x)
            let bottom = Self.blend(Int(lower[channel]), Int(lower[channel &+ next]), at: x)
            output[channel] = UInt8(truncatingIfNeeded: (Self.blend(top, bottom, at: y) &+ 1 << 31) >> 32)
          }
          output += channels
        }
      }
    }
  }

  /// Interpolates by the 16 fraction bits of `position`, and gains as many.
  @inline(__always)
  private static func blend(_ first: Int, _ second: Int, at position: Int) -> Int {
    first << 16 &+ (second &- first) &* (position & 0xFFFF)
  }
}
