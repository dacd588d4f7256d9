import Imaging

extension Pyramid.Level {
  /// Rows of samples around a box's centre, `step` pixels of the photo apart, with its ink high.
  ///
  /// Each row starts `slant` times its distance below the middle further left, which stands italics upright.
  func sample(_ box: LineBox, columns: Int, rows: Int, step: SIMD2<Double>, slant: Double = 0) -> Plane {
    let rowStep = box.point(along: 0, down: step.y) - box.center - box.heading * slant * step.y
    let downward = SIMD2<Float>(rowStep / scale)
    let toTopRow = downward * Float(rows - 1) / 2

    let values = [Float](unsafeUninitializedCapacity: columns * rows) { samples, count in
      count = columns * rows
      RowSampler.with(bitmap, polarity: box.polarity, count: columns) { sampler in
        for column in 0..<columns {
          let along = (Double(column) + 0.5 - Double(columns) / 2) * step.x
          let middle = SIMD2<Float>(box.point(along: along, down: 0) / scale - 0.5)
          sampler.place(column, at: middle - toTopRow)
        }
        for row in 0..<rows {
          sampler.sample(into: .init(rebasing: samples[row * columns..<(row + 1) * columns]))
          sampler.move(by: downward)
        }
      }
    }
    return Plane(width: columns, values: values)
  }
}

/// Interpolates a gray bitmap bilinearly at a row of points; beyond the bitmap, its edge pixels go on.
///
/// The work is split into loops over separate arrays, so that all but the fetching of pixels vectorises.
/// `Bitmap.patch` cannot stand in: it rounds to bytes, and follows neither a bent line nor a slant.
private struct RowSampler {
  private let pixels: UnsafeRawPointer
  private let width: Int
  private let height: Int
  private let polarity: Polarity
  private let count: Int
  /// The points, measured from the centre of the top left pixel.
  private let xs: UnsafeMutablePointer<Float>
  private let ys: UnsafeMutablePointer<Float>
  /// For each point, the index of the first of the four pixels around it, and then their four grays.
  private let cells: UnsafeMutablePointer<UInt32>

  /// Lends a sampler of `count` points to `body`; the bitmap must be at least two pixels wide and high.
  @inline(__always)
  static func with(_ bitmap: Bitmap, polarity: Polarity, count: Int, _ body: (RowSampler) -> Void) {
    precondition(bitmap.width >= 2 && bitmap.height >= 2 && bitmap.pixels.count < 1 << 23)
    withUnsafeTemporaryAllocation(of: Float.self, capacity: 2 * count) { points in
      withUnsafeTemporaryAllocation(of: UInt32.self, capacity: count) { cells in
        bitmap.pixels.withUnsafeBytes { pixels in
          guard let pixels = pixels.baseAddress, let points = points.baseAddress,
            let cells = cells.baseAddress
          else { return }
          body(
            RowSampler(
              pixels: pixels, width: bitmap.width, height: bitmap.height, polarity: polarity, count: count,
              xs: points, ys: points + count, cells: cells))
        }
      }
    }
  }

  func place(_ index: Int, at point: SIMD2<Float>) {
    xs[index] = point.x
    ys[index] = point.y
  }

  func move(by step: SIMD2<Float>) {
    for index in 0..<count {
      xs[index] += step.x
      ys[index] += step.y
    }
  }

  /// Writes the gray at each point, turned so that ink is high.
  func sample(into samples: UnsafeMutableBufferPointer<Float>) {
    for index in 0..<count {
      let left = Self.locate(xs[index], within: width).pixel
      let top = Self.locate(ys[index], within: height).pixel
      cells[index] = (top * Float(width) + left).nearestInteger
    }

    for index in 0..<count {
      let first = pixels + Int(cells[index])
      let upperPair = first.loadUnaligned(as: UInt16.self).littleEndian
      let lowerPair = (first + width).loadUnaligned(as: UInt16.self).littleEndian
      cells[index] = UInt32(upperPair) | UInt32(lowerPair) << 16
    }

    let base: Float = polarity == .darkOnLight ? 255 : 0
    let sign: Float = polarity == .darkOnLight ? -1 : 1
    for index in 0..<count {
      func gray(_ corner: UInt32) -> Float { Float(cells[index] &>> (8 &* corner) & 0xFF) }
      let across = Self.locate(xs[index], within: width).fraction
      let down = Self.locate(ys[index], within: height).fraction
      let upper = gray(0) * (1 - across) + gray(1) * across
      let lower = gray(2) * (1 - across) + gray(3) * across
      samples[index] = base + sign * (upper + (lower - upper) * down)
    }
  }

  /// The first of the two pixels that a coordinate lies between on one axis, and how far it lies past that one.
  @inline(__always)
  private static func locate(_ coordinate: Float, within length: Int) -> (pixel: Float, fraction: Float) {
    let last = Float(length &- 1)
    let inside = min(coordinate > 0 ? coordinate : 0, last)
    let pixel = min(inside.wholePart, last - 1)
    return (pixel, inside - pixel)
  }
}
