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
    let finest = min(longSide, max(side, min(2 * side, 1200)))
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
  var size: SIMD2<Double> {
    SIMD2(Double(levels[0].bitmap.width), Double(levels[0].bitmap.height)) * levels[0].scale
  }

  /// The coarsest level whose pixels are no larger than `scale` pixels of the photo.
  func level(resolving scale: Double) -> Level { levels.last { $0.scale <= scale } ?? levels[0] }
}
