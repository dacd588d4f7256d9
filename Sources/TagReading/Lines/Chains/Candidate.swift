import Foundation

/// A band that may hold text.
struct Candidate {
  var band: Band
  /// The log-odds that it does.
  var score: Double
}

extension Candidate {
  /// Judges a chain of glyphs; `nil` if it plainly is not text.
  init?(_ chain: Chain, level: Pyramid.Level, polarity: Polarity, in pyramid: Pyramid) {
    band = chain.band(scale: level.scale, polarity: polarity)
    let gray = chain.glyphs.lazy.map(\.gray).mean
    guard Self.clarity(of: band, ink: polarity == .darkOnLight ? 255 - gray : gray, in: level) > 2.4 else {
      return nil
    }
    let texture = Texture(of: band, in: pyramid)
    let thickness = log(chain.strokeWidth)
    // Each sign of text with its weight, from a logistic regression on the chains of real photos.
    let signs: [(weight: Double, value: Double)] = [
      (1.57, log(Double(min(chain.glyphs.count, 16)))),
      (-0.66, chain.glyphs.count == 2 ? 1 : 0),
      (-9.33, max(0, 0.4 - chain.fill)),
      (1.49, max(0, log(chain.glyphAspect / 1.1))),
      (-0.65, log(Double(chain.glyphs.lazy.map(\.contrast).mean))),
      (-0.86, thickness),
      (0.97, abs(thickness - log(0.17))),
      (3.4, min(chain.intricacy, 1.5)),
      (-1.83, max(0, log(texture.levelness) + 0.4)),
      (-3.86, texture.diagonality),
      (-1.11, log(texture.clutter.upperBound)),
      (-1.51, log(texture.clutter.lowerBound)),
      (-0.41, min(texture.groundStep, 3)),
      (1.54, log(texture.fineness)),
    ]
    score = signs.reduce(-10.8) { $0 + $1.weight * $1.value }
  }

  /// The ink's contrast with the ground just above and below, in units of that ground's unevenness.
  ///
  /// This cheap test disposes of most fabric: print stands on a plain ground, whereas a weave goes on.
  private static func clarity(of band: Band, ink: Float, in level: Pyramid.Level) -> Float {
    let count = min(24, max(8, Int(4 * band.width / band.height)))
    let step = SIMD2(band.width / Double(count), 1.16 * band.height + 1.6 * level.scale)
    let ground = level.sample(band, columns: count, rows: 2, step: step)
    let changes = (1..<2 * count).reduce(0) { $1 == count ? $0 : $0 + abs(ground[$1] - ground[$1 - 1]) }
    return (ink - ground.mean) / (changes / Float(2 * count - 2) + 2)
  }
}
