/// A chain's box and features, from which a logistic regression tells print from fabric.
struct MeasuredChain {
  private static let leastContrastToNoise: Float = 2.4
  /// The noise, in gray levels, that even a plain background is taken to have.
  private static let noiseFloor: Float = 2
  /// How many points of the background are sampled on each side of a box.
  private static let backgroundSamples = 8...24
  private static let backgroundSamplesPerHeight = 4.0
  /// The two rows of those points lie this many heights of the box apart, and these pixels of its level more.
  private static let backgroundSpacing = 1.16
  private static let backgroundSlack = 1.6

  let box: LineBox
  let features: [(feature: ChainFeature, value: Double)]

  /// The log-odds that the chain is text.
  var score: Double { features.reduce(ChainFeature.intercept) { $0 + $1.feature.weight * $1.value } }

  /// `nil` if the chain plainly is not text.
  init?(_ chain: Chain, level: Pyramid.Level, polarity: Polarity, in pyramid: Pyramid) {
    box = chain.box(scale: level.scale, polarity: polarity)
    let gray = chain.gray
    let ink = polarity == .darkOnLight ? 255 - gray : gray
    guard Self.contrastToNoise(of: box, ink: ink, in: level) > Self.leastContrastToNoise else { return nil }

    let texture = Texture(of: box, in: pyramid)
    features = ChainFeature.allCases.map { ($0, $0.value(of: chain, texture: texture)) }
  }

  /// The contrast-to-noise ratio of the ink against the background just above and below the box.
  ///
  /// This cheap test disposes of most fabric: print stands on a plain background, whereas a weave goes on.
  private static func contrastToNoise(of box: LineBox, ink: Float, in level: Pyramid.Level) -> Float {
    let wanted = Int(backgroundSamplesPerHeight * box.width / box.height)
    let count = min(backgroundSamples.upperBound, max(backgroundSamples.lowerBound, wanted))
    let step = SIMD2(
      box.width / Double(count), backgroundSpacing * box.height + backgroundSlack * level.scale)
    let background = level.sample(box, columns: count, rows: 2, step: step)

    var differences: Float = 0
    for row in 0..<2 {
      for column in 1..<count { differences += abs(background[column, row] - background[column - 1, row]) }
    }
    let noise = differences / Float(2 * (count - 1)) + noiseFloor
    return (ink - background.values.mean) / noise
  }
}
