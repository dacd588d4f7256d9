import Imaging

// Filters for one-channel bitmaps, written as plain loops over pointers so that the compiler vectorises them.
extension Bitmap {
  init(width: Int, height: Int, filling fill: (UnsafeMutableBufferPointer<UInt8>) -> Void) {
    let pixels = [UInt8](unsafeUninitializedCapacity: width * height) { buffer, count in
      fill(buffer)
      count = width * height
    }
    self.init(width: width, height: height, channels: 1, pixels: pixels)
  }

  func halved() -> Bitmap {
    let (columns, rows, stride) = (width / 2, height / 2, width)
    return Bitmap(width: columns, height: rows) { target in
      pixels.withUnsafeBufferPointer { source in
        for row in 0..<rows {
          let (start, output) = (2 * row * stride, row * columns)
          for column in 0..<columns {
            let index = start &+ 2 &* column
            let upper = UInt16(source[index]) &+ UInt16(source[index &+ 1])
            let lower = UInt16(source[index &+ stride]) &+ UInt16(source[index &+ stride &+ 1])
            target[output &+ column] = UInt8(truncatingIfNeeded: (upper &+ lower &+ 2) >> 2)
          }
        }
      }
    }
  }

  /// Each pixel joined with the same pixel of a bitmap of the same size.
  @inline(__always)
  func combined(with other: Bitmap, _ join: (UInt8, UInt8) -> UInt8) -> Bitmap {
    Bitmap(width: width, height: height) { target in
      pixels.withUnsafeBufferPointer { own in
        other.pixels.withUnsafeBufferPointer { others in
          for index in 0..<own.count { target[index] = join(own[index], others[index]) }
        }
      }
    }
  }

  /// Blurred by a pixel, which joins the stitches of a woven letter.
  func smoothed(across: Int = 1, down: Int = 1) -> Bitmap {
    func blend(_ before: UInt8, _ own: UInt8, _ after: UInt8) -> UInt8 {
      UInt8(truncatingIfNeeded: (UInt16(before) &+ 2 &* UInt16(own) &+ UInt16(after) &+ 2) >> 2)
    }
    var result = self
    for _ in 0..<across { result = result.pass(step: 1, period: width, blend) }
    for _ in 0..<down { result = result.pass(step: width, period: pixels.count, blend) }
    return result
  }

  /// The lightest gray within so many pixels of each.
  func lightest(within radius: (across: Int, down: Int)) -> Bitmap { spread(radius) { Swift.max($0, $1) } }

  /// The darkest gray within so many pixels of each.
  func darkest(within radius: (across: Int, down: Int)) -> Bitmap { spread(radius) { Swift.min($0, $1) } }

  /// Each pass picks among three pixels, so the window triples.
  @inline(__always)
  private func spread(_ radius: (across: Int, down: Int), _ pick: (UInt8, UInt8) -> UInt8) -> Bitmap {
    var result = self
    for (radius, stride, period) in [(radius.across, 1, width), (radius.down, width, pixels.count)] {
      var reach = 0
      while reach < radius {
        let step = Swift.min(2 * reach + 1, radius - reach)
        result = result.pass(step: step * stride, period: period) { pick($0, pick($1, $2)) }
        reach += step
      }
    }
    return result
  }

  /// Joins each pixel with those `step` before and after it.
  ///
  /// A pixel stands in for a neighbour that lies outside its stretch of `period` pixels.
  @inline(__always)
  private func pass(step: Int, period: Int, _ join: (UInt8, UInt8, UInt8) -> UInt8) -> Bitmap {
    guard period >= 2 * step else { return self }
    return Bitmap(width: width, height: height) { target in
      pixels.withUnsafeBufferPointer { source in
        for start in stride(from: 0, to: source.count, by: period) {
          let end = start + period
          for at in start..<start + step { target[at] = join(source[at], source[at], source[at &+ step]) }
          for at in start + step..<end - step {
            target[at] = join(source[at &- step], source[at], source[at &+ step])
          }
          for at in end - step..<end { target[at] = join(source[at &- step], source[at], source[at]) }
        }
      }
    }
  }
}
