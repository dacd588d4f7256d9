import Imaging

/// An image pyramid: a gray photo at a series of shrinking sizes, so that letters of any size are small at one of them.
struct Pyramid {
  struct Level {
    var bitmap: Bitmap
    /// The full-size photo's pixels to one of this level's.
    var scale: Double
  }

  /// The longest that a level is: half of a 12-megapixel photo's long side, which a JPEG decoder gives cheaply.
  static let longSide = 2016
  /// The letters of a small photo are too few pixels high to be told apart, so it is doubled, up to this length.
  private static let enlargedSide = 1200
  /// A level is halved again while its shorter side has this many pixels.
  private static let leastSideToHalve = 32
  /// Interpolation needs two pixels each way.
  private static let leastSide = 2

  /// The finest first, each about 0.7 times the size of the one before.
  private(set) var levels: [Level] = []

  /// Starts from a gray picture, one pixel of which is `scale` pixels of the full-size photo.
  init(_ gray: Bitmap, scale: Double) {
    let side = max(gray.width, gray.height)
    let enlarged = min(2 * side, Self.enlargedSide)
    let finest = min(Self.longSide, max(side, enlarged))
    for target in [finest, max(1, finest * 7 / 10)] {
      let width = max(Self.leastSide, gray.width * target / side)
      let height = max(Self.leastSide, gray.height * target / side)
      var level = Level(
        bitmap: gray.resized(width: width, height: height),
        scale: scale * Double(side) / Double(target))
      levels.append(level)
      while min(level.bitmap.width, level.bitmap.height) >= Self.leastSideToHalve {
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
