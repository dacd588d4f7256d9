import Imaging

/// A gray photo at a series of shrinking sizes, so that letters of any size are small at one of them.
struct Pyramid {
  struct Level {
    var bitmap: Bitmap
    /// The full-size photo's pixels to one of this level's.
    var scale: Double
  }

  /// The finest first, each about 0.7 times the size of the one before.
  private(set) var levels: [Level] = []

  init(_ photo: Photo, longSide: Int) {
    let gray = photo.bitmap.gray
    let side = max(gray.width, gray.height)
    // The letters of a small photo are too few pixels high to be told apart without enlarging.
    let finest = min(longSide, max(side, min(2 * side, Int(knob("enlarge", 1200)))))
    for target in [finest, max(1, finest * 7 / 10)] {
      let (width, height) = (max(1, gray.width * target / side), max(1, gray.height * target / side))
      var level = Level(
        bitmap: target == side ? gray : gray.resized(width: width, height: height),
        scale: Double(max(photo.fullWidth, photo.fullHeight)) / Double(target))
      levels.append(level)
      while min(level.bitmap.width, level.bitmap.height) >= 32 {
        level = Level(bitmap: level.bitmap.smoothed().halved(), scale: level.scale * 2)
        levels.append(level)
      }
    }
    levels.sort { $0.scale < $1.scale }
  }

  /// The photo's width and height at full size.
  var size: SIMD2<Double> { SIMD2(Double(levels[0].bitmap.width), Double(levels[0].bitmap.height)) * levels[0].scale }

  /// The coarsest level whose pixels are no larger than `scale` pixels of the photo.
  func level(resolving scale: Double) -> Level { levels.last { $0.scale <= scale } ?? levels[0] }
}

extension Pyramid.Level {
  /// Rows of samples around a band's centre, `step` pixels of the photo apart, with its ink high.
  ///
  /// Each row starts `slant` times its distance below the middle further left, which stands italics upright.
  func sample(_ band: Band, columns: Int, rows: Int, step: SIMD2<Double>, slant: Double = 0) -> [Float] {
    let (width, height) = (bitmap.width, bitmap.height)
    let (right, bottom) = (Float(width - 1), Float(height - 1))
    let downward = SIMD2<Float>((band.point(along: 0, down: step.y) - band.center - band.heading * slant * step.y) / scale)
    let (base, sign): (Float, Float) = band.polarity == .darkOnLight ? (255, -1) : (0, 1)
    return [Float](unsafeUninitializedCapacity: columns * rows) { samples, count in
      count = columns * rows
      bitmap.pixels.withUnsafeBufferPointer { pixels in
        for column in 0..<columns {
          let along = (Double(column) + 0.5 - Double(columns) / 2) * step.x
          var point = SIMD2<Float>(band.point(along: along, down: 0) / scale - 0.5) - downward * Float(rows - 1) / 2
          for row in 0..<rows {
            // Beyond the photo, its edge pixels go on for ever.
            let (x, y) = (point.x > 0 ? min(point.x, right) : 0, point.y > 0 ? min(point.y, bottom) : 0)
            let (left, top) = (Int(x), Int(y))
            let (index, across, down) = (top &* width &+ left, x - Float(left), y - Float(top))
            let (next, below) = (x < right ? 1 : 0, y < bottom ? index &+ width : index)
            let upper = Float(pixels[index]) * (1 - across) + Float(pixels[index &+ next]) * across
            let lower = Float(pixels[below]) * (1 - across) + Float(pixels[below &+ next]) * across
            samples[row &* columns &+ column] = base + sign * (upper + (lower - upper) * down)
            point += downward
          }
        }
      }
    }
  }
}
