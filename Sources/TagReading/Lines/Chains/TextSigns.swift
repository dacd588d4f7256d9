import Foundation

/// The measures of a chain that tell print from fabric.
struct TextSigns {
  private static let leastClarity: Float = 2.4
  /// The unevenness, in grays, that even a plain ground is taken to have.
  private static let leastUnevenness: Float = 2
  /// How many points of the ground are sampled on each side of a box.
  private static let groundSamples = 8...24
  private static let groundSamplesPerHeight = 4.0
  /// The two rows of those points lie this many heights of the box apart, and these pixels of its level more.
  private static let groundSpacing = 1.16
  private static let groundSlack = 1.6

  // Where a measure stops or starts to tell.
  private static let longChain = 16
  private static let sparseFill = 0.4
  private static let wideGlyph = 1.1
  private static let usualStroke = 0.17
  private static let mostIntricacy = 1.5
  private static let usualLogLevelness = -0.4
  private static let mostGroundStep = 3.0

  let box: LineBox
  /// In the order of `TextWeights.values`.
  let values: [Double]

  /// The log-odds that the chain is text.
  var score: Double {
    var score = TextWeights.bias
    for (weight, value) in zip(TextWeights.values, values) { score += weight * value }
    return score
  }

  /// `nil` if the chain plainly is not text.
  init?(_ chain: Chain, level: Pyramid.Level, polarity: Polarity, in pyramid: Pyramid) {
    box = chain.box(scale: level.scale, polarity: polarity)
    let gray = chain.gray
    let ink = polarity == .darkOnLight ? 255 - gray : gray
    guard Self.clarity(of: box, ink: ink, in: level) > Self.leastClarity else { return nil }

    let texture = Texture(of: box, in: pyramid)
    let thickness = log(chain.strokeWidth)
    let contrast = Double(chain.contrast)
    values = [
      log(Double(min(chain.glyphs.count, Self.longChain))),
      chain.glyphs.count == 2 ? 1 : 0,
      max(0, Self.sparseFill - chain.fill),
      max(0, log(chain.glyphAspect / Self.wideGlyph)),
      log(contrast),
      thickness,
      abs(thickness - log(Self.usualStroke)),
      min(chain.intricacy, Self.mostIntricacy),
      max(0, log(texture.levelness) - Self.usualLogLevelness),
      texture.diagonality,
      log(texture.clutter.upperBound),
      log(texture.clutter.lowerBound),
      min(texture.groundStep, Self.mostGroundStep),
      log(texture.fineness),
    ]
  }

  /// The ink's contrast with the ground just above and below, in units of that ground's unevenness.
  ///
  /// This cheap test disposes of most fabric: print stands on a plain ground, whereas a weave goes on.
  private static func clarity(of box: LineBox, ink: Float, in level: Pyramid.Level) -> Float {
    let wanted = Int(groundSamplesPerHeight * box.width / box.height)
    let count = min(groundSamples.upperBound, max(groundSamples.lowerBound, wanted))
    let step = SIMD2(box.width / Double(count), groundSpacing * box.height + groundSlack * level.scale)
    let ground = level.sample(box, columns: count, rows: 2, step: step)

    var changes: Float = 0
    for row in 0..<2 {
      for column in 1..<count { changes += abs(ground[column, row] - ground[column - 1, row]) }
    }
    let unevenness = changes / Float(2 * (count - 1)) + leastUnevenness
    return (ink - ground.values.mean) / unevenness
  }
}
