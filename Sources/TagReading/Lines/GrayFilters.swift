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

  /// The lightest gray within `radius` pixels, across and down.
  func lightest(within radius: Int) -> Bitmap { spread(radius) { Swift.max($0, $1) } }

  /// The darkest gray within `radius` pixels, across and down.
  func darkest(within radius: Int) -> Bitmap { spread(radius) { Swift.min($0, $1) } }

  /// How far each pixel stands out from its ground, counting only strokes up to twice `radius` wide.
  ///
  /// Unlike a difference from the local mean, this top-hat ignores shadows and the edge of the tag.
  func ink(_ polarity: Polarity, radius: Int) -> Bitmap {
    switch polarity {
    case .darkOnLight: lightest(within: radius).darkest(within: radius).combined(with: self) { $0 &- $1 }
    case .lightOnDark: combined(with: darkest(within: radius).lightest(within: radius)) { $0 &- $1 }
    }
  }

  /// Each pass picks among three pixels, so the window triples.
  @inline(__always)
  private func spread(_ radius: Int, _ pick: (UInt8, UInt8) -> UInt8) -> Bitmap {
    var (result, reach) = (self, 0)
    while reach < radius {
      let step = Swift.min(2 * reach + 1, radius - reach)
      result = result.picking(step: step, period: width, pick).picking(step: step * width, period: pixels.count, pick)
      reach += step
    }
    return result
  }

  /// Picks among each pixel and those `step` before and after it, within stretches of `period` pixels.
  @inline(__always)
  private func picking(step: Int, period: Int, _ pick: (UInt8, UInt8) -> UInt8) -> Bitmap {
    guard period >= 2 * step else { return self }
    return Bitmap(width: width, height: height) { target in
      pixels.withUnsafeBufferPointer { source in
        for start in stride(from: 0, to: source.count, by: period) {
          let end = start + period
          for index in start..<start + step { target[index] = pick(source[index], source[index &+ step]) }
          for index in start + step..<end - step {
            target[index] = pick(source[index], pick(source[index &- step], source[index &+ step]))
          }
          for index in end - step..<end { target[index] = pick(source[index], source[index &- step]) }
        }
      }
    }
  }
}

/// Whether letters are darker or lighter than their ground.
enum Polarity: CaseIterable {
  case darkOnLight, lightOnDark
}
