import Imaging

// Filters for one-channel bitmaps, written as plain loops over pointers so that the compiler vectorises them.
// Leptonica's top-hat gives the same pixels as one made of these, in about twenty times as long.
extension Bitmap {
  /// A gray bitmap, every pixel of which `fill` writes.
  init(width: Int, height: Int, filling fill: (UnsafeMutableBufferPointer<UInt8>) -> Void) {
    let pixels = [UInt8](unsafeUninitializedCapacity: width * height) { buffer, count in
      fill(buffer)
      count = width * height
    }
    self.init(width: width, height: height, channels: 1, pixels: pixels)
  }

  /// The mean of each two by two pixels.
  func halved() -> Bitmap {
    let columns = width / 2
    let rows = height / 2
    let stride = width
    return Bitmap(width: columns, height: rows) { target in
      pixels.withUnsafeBufferPointer { source in
        for row in 0..<rows {
          let start = 2 * row * stride
          let output = row * columns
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

  /// Blurred with the kernel 1, 2, 1 so many times each way, which joins the stitches of a woven letter.
  func smoothed(across: Int = 1, down: Int = 1) -> Bitmap {
    func blend(_ before: UInt8, _ own: UInt8, _ after: UInt8) -> UInt8 {
      UInt8(truncatingIfNeeded: (UInt16(before) &+ 2 &* UInt16(own) &+ UInt16(after) &+ 2) >> 2)
    }
    var result = self
    for _ in 0..<across { result = result.pass(.across, step: 1, blend) }
    for _ in 0..<down { result = result.pass(.down, step: 1, blend) }
    return result
  }

  /// Morphological dilation: the lightest gray within so many pixels of each.
  func dilated(by radius: (across: Int, down: Int)) -> Bitmap { windowExtreme(radius) { Swift.max($0, $1) } }

  /// Morphological erosion: the darkest gray within so many pixels of each.
  func eroded(by radius: (across: Int, down: Int)) -> Bitmap { windowExtreme(radius) { Swift.min($0, $1) } }

  /// Picks one gray from the window around each pixel, in passes that each triple the window.
  @inline(__always)
  private func windowExtreme(_ radius: (across: Int, down: Int), _ pick: (UInt8, UInt8) -> UInt8) -> Bitmap {
    var result = self
    for (axis, radius) in [(Axis.across, radius.across), (.down, radius.down)] {
      var reach = 0
      while reach < radius {
        let step = Swift.min(2 * reach + 1, radius - reach)
        result = result.pass(axis, step: step) { pick($0, pick($1, $2)) }
        reach += step
      }
    }
    return result
  }

  private enum Axis { case across, down }

  /// Joins each pixel with those `step` before and after it; beyond the bitmap, its edge pixels go on.
  @inline(__always)
  private func pass(_ axis: Axis, step: Int, _ join: (UInt8, UInt8, UInt8) -> UInt8) -> Bitmap {
    let width = width
    let height = height
    return Bitmap(width: width, height: height) { target in
      pixels.withUnsafeBufferPointer { source in
        for row in 0..<height {
          let first = row * width
          let last = (row + 1) * width - 1
          var inner = first..<last + 1
          var before = step
          var after = step
          switch axis {
          case .down:
            before = Swift.min(step, row) * width
            after = Swift.min(step, height - 1 - row) * width
          case .across:
            let left = inner.prefix(step)
            let right = inner.dropFirst(step).suffix(step)
            inner = left.upperBound..<right.lowerBound
            for index in left {
              target[index] = join(source[first], source[index], source[Swift.min(index + step, last)])
            }
            for index in right { target[index] = join(source[index - step], source[index], source[last]) }
          }
          for index in inner {
            target[index] = join(source[index &- before], source[index], source[index &+ after])
          }
        }
      }
    }
  }
}
