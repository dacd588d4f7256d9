extension Bitmap {
  private static let mostSamplesPerPixel = 8

  /// A turned rectangle cut out straight and antialiased, with the picture's edge repeated beyond it.
  package func patch(of rectangle: TurnedRectangle, outputWidth: Int, outputHeight: Int) -> Bitmap {
    let along = rectangle.heading * rectangle.width
    let down = SIMD2(-rectangle.heading.y, rectangle.heading.x) * rectangle.height
    let corner = rectangle.center - (along + down) / 2
    // Sampling about once a source pixel and averaging afterwards keeps fine weave from aliasing.
    let columns = outputWidth * Self.samples(over: rectangle.width / Double(outputWidth))
    let rows = outputHeight * Self.samples(over: rectangle.height / Double(outputHeight))
    let samples = sampled(
      from: corner, columns: columns, each: along / Double(columns), rows: rows, each: down / Double(rows))
    return samples.resized(width: outputWidth, height: outputHeight)
  }

  private static func samples(over sourcePixels: Double) -> Int {
    min(mostSamplesPerPixel, max(1, Int(sourcePixels + 0.5)))
  }

  private func sampled(
    from corner: SIMD2<Double>, columns: Int, each columnStep: SIMD2<Double>, rows: Int,
    each rowStep: SIMD2<Double>
  ) -> Bitmap {
    derived(width: columns, height: rows, channels: channels) { source, target in
      let sampler = Sampler(pixels: source, width: width, height: height)
      for row in 0..<rows {
        let start: SIMD2<Double> = corner + rowStep * (Double(row) + 0.5) + columnStep / 2
        let output = target + row * columns * channels
        // A literal count lets the compiler unroll each copy of the loop.
        if channels == 1 {
          sampler.sample(columns, from: start, each: columnStep, channels: 1, into: output)
        } else {
          sampler.sample(columns, from: start, each: columnStep, channels: 3, into: output)
        }
      }
    }
  }
}

/// Interpolates bilinearly, at fixed-point coordinates with 16 fraction bits and with each channel in a 16-bit lane.
private struct Sampler {
  let pixels: UnsafePointer<UInt8>
  let width: Int
  let height: Int

  @inline(__always)
  func sample(
    _ count: Int, from start: SIMD2<Double>, each step: SIMD2<Double>, channels: Int,
    into output: UnsafeMutablePointer<UInt8>
  ) {
    func fixed(_ value: Double) -> Int { Int((value * 65_536).rounded()) }
    func lanes(_ pixel: UnsafePointer<UInt8>) -> Int {
      channels == 1 ? Int(pixel[0]) : Int(pixel[0]) | Int(pixel[1]) << 16 | Int(pixel[2]) << 32
    }
    let startX = fixed(start.x - 0.5)
    let startY = fixed(start.y - 0.5)
    let stepX = fixed(step.x)
    let stepY = fixed(step.y)
    let lastX = (width - 1) << 16
    let lastY = (height - 1) << 16
    let stride = width * channels
    for index in 0..<count {
      let x = min(max(startX &+ index &* stepX, 0), lastX)
      let y = min(max(startY &+ index &* stepY, 0), lastY)
      let upper = pixels + ((y >> 16) &* stride &+ (x >> 16) &* channels)
      let lower = y < lastY ? upper + stride : upper
      let next = x < lastX ? channels : 0
      let top = Self.blend(lanes(upper), lanes(upper + next), at: x)
      let bottom = Self.blend(lanes(lower), lanes(lower + next), at: x)
      let pixel = Self.blend(top, bottom, at: y)
      for channel in 0..<channels {
        output[index &* channels &+ channel] = UInt8(truncatingIfNeeded: pixel &>> (16 &* channel))
      }
    }
  }

  @inline(__always)
  private static func blend(_ first: Int, _ second: Int, at coordinate: Int) -> Int {
    let weight = coordinate >> 8 & 0xFF
    let sum: Int = first &* (256 &- weight) &+ second &* weight
    return (sum &+ 0x80_0080_0080) >> 8 & 0xFF_00FF_00FF
  }
}
