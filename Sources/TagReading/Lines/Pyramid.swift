import Imaging

/// A gray photo at a series of halving sizes, so that letters of any size are small at one of them.
struct Pyramid {
  struct Level {
    var bitmap: Bitmap
    /// The full-size photo's pixels to one of this level's.
    var scale: Double
  }

  /// The finest first.
  private(set) var levels: [Level]

  init(_ photo: Photo, longSide: Int) {
    var base = photo.bitmap.gray
    let side = max(base.width, base.height)
    // The letters of a small photo are too few pixels high to be told apart without enlarging.
    let target = min(longSide, max(side, min(2 * side, Int(knob("enlarge", 1200)))))
    if target != side {
      base = base.resized(width: max(1, base.width * target / side), height: max(1, base.height * target / side))
    }
    var level = Level(bitmap: base, scale: Double(max(photo.fullWidth, photo.fullHeight)) / Double(target))
    levels = [level]
    while min(level.bitmap.width, level.bitmap.height) >= 32 {
      level = Level(bitmap: level.bitmap.halved(), scale: level.scale * 2)
      levels.append(level)
    }
  }

  /// The coarsest level whose pixels are no larger than `scale` pixels of the photo.
  func level(resolving scale: Double) -> Level { levels.last { $0.scale <= scale } ?? levels[0] }
}

extension Pyramid.Level {
  /// The gray at a point of the full-size photo, interpolated; the edge pixels go on for ever.
  @inline(__always)
  func gray(at point: SIMD2<Double>) -> Double {
    let (width, height) = (bitmap.width, bitmap.height)
    let x = min(max(point.x / scale - 0.5, 0), Double(width - 1))
    let y = min(max(point.y / scale - 0.5, 0), Double(height - 1))
    let (column, row) = (Int(x), Int(y))
    let (right, below) = (column + 1 < width ? 1 : 0, row + 1 < height ? width : 0)
    let (across, down, index) = (x - Double(column), y - Double(row), row * width + column)
    let upper = Double(bitmap.pixels[index]) * (1 - across) + Double(bitmap.pixels[index + right]) * across
    let lower =
      Double(bitmap.pixels[index + below]) * (1 - across) + Double(bitmap.pixels[index + below + right]) * across
    return upper + (lower - upper) * down
  }
}
