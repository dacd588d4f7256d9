import Foundation
import Imaging
import Transcript

/// Reads the regions of one photo, learning from each which way up the text stands and how wide it runs.
struct RegionReader {
  /// Below these, a line may be upside down: the model is then unsure, or sure of a few letters and skips the rest.
  private static let uprightConfidence = 0.85
  private static let uprightDensity = 0.3
  /// How much more `ReadLine.weightedEvidence` a flipped reading needs to replace the upright one.
  private static let marginToFlipLine = 2.0
  /// A reading as sure as this is not tried another way round.
  private static let certainMarkConfidence = 0.97
  private static let certainLineConfidence = 0.95

  /// The most lines that are read both ways up to tell how the whole text stands.
  private static let mostTrialLines = 4
  /// In `ReadLine.weightedEvidence`: the margin that ends that trial early, and the margin by which the
  /// flipped readings must win it.
  private static let decisiveMargin = 3.0
  private static let marginToFlipPhoto = 1.0

  /// Sines of the angle between a line and the main direction.
  private static let crosswiseSine = 0.7
  private static let parallelSine = 0.5
  /// Ratios of sides: a tall mark may be a word on its side, and a short line a few letters above each other.
  private static let tallMarkRatio = 1.2
  private static let shortLineRatio = 3.0

  private let model: RecognitionModel
  private let photo: Bitmap
  /// The direction in which most of the text reads.
  private var direction: Double
  private var firstReadings: [TextBox: ReadLine] = [:]
  private var stretchEstimator = StretchEstimator()
  /// A tag with more doubtful lines than this is too blurred for retries to pay.
  private var retriesLeft = 3
  /// Poor lines are tried upside down until that has failed this many times.
  private var failedFlipsAllowed = 2

  /// Starts with the regions, clearest first, that will tell which way up the text stands.
  init(for regions: [TextRegion], of photo: Bitmap, model: RecognitionModel) throws {
    self.model = model
    self.photo = photo
    direction = regions.mainAxis
    if try isUpsideDown(regions) { direction += .pi }
  }

  mutating func read(_ region: TextRegion) throws -> ReadLine {
    var line = try readInBestDirection(region)
    if line.needsRetry, retriesLeft > 0 {
      retriesLeft -= 1
      line = try line.retried(on: photo, model: model)
    }
    stretchEstimator.learn(from: line)
    return line
  }

  /// Reads a region in the main direction, and in others if its shape leaves doubt.
  private mutating func readInBestDirection(_ region: TextRegion) throws -> ReadLine {
    let line = try firstReading(at: box(of: region))
    let isCrosswise = abs(sin(line.box.angle - direction)) > Self.crosswiseSine
    if isCrosswise, !line.isSure { return try tryingOtherDirections(line, of: region) }
    return try region.isElongated ? tryingUpsideDown(line) : tryingSideways(line, of: region)
  }

  /// A line across the rest may read either way, or be no line at all.
  private mutating func tryingOtherDirections(_ line: ReadLine, of region: TextRegion) throws -> ReadLine {
    let surer = line.orSurer(try firstReading(at: line.box.upsideDown))
    guard region.box.width < Self.shortLineRatio * region.box.height else { return surer }
    return surer.orSurer(try firstReading(at: region.box(reading: direction)))
  }

  /// A size tab is often sewn on sideways.
  private mutating func tryingSideways(_ mark: ReadLine, of region: TextRegion) throws -> ReadLine {
    let isTall = mark.box.height > Self.tallMarkRatio * mark.box.width
    guard isTall, mark.confidence < Self.certainMarkConfidence else { return mark }
    var best = mark
    for turn in [Double.pi / 2, -Double.pi / 2] {
      let sideways = try firstReading(at: region.box(reading: direction + turn))
      if sideways.isSure, sideways.reading.length > 1, sideways.weightedEvidence > best.weightedEvidence {
        best = sideways
      }
    }
    return best
  }

  /// A label that is folded or sewn as a loop shows some of its lines upside down.
  private mutating func tryingUpsideDown(_ line: ReadLine) throws -> ReadLine {
    let isPoor = line.confidence < Self.uprightConfidence || line.reading.density < Self.uprightDensity
    guard isPoor, failedFlipsAllowed > 0 else { return line }
    let turned = try firstReading(at: line.box.upsideDown)
    if turned.isSure, turned.weightedEvidence > line.weightedEvidence + Self.marginToFlipLine {
      return turned
    }
    failedFlipsAllowed -= 1
    return line
  }

  /// Reads the clearest lines both ways up until one way has a clear margin.
  private mutating func isUpsideDown(_ regions: [TextRegion]) throws -> Bool {
    let lines = regions.filter { $0.isElongated && abs(sin($0.box.angle - direction)) < Self.parallelSine }
    var uprightMargin = 0.0
    for region in lines.prefix(Self.mostTrialLines) where abs(uprightMargin) < Self.decisiveMargin {
      let upright = try firstReading(at: box(of: region))
      uprightMargin += upright.weightedEvidence
      if upright.confidence < Self.certainLineConfidence || upright.reading.density < Self.uprightDensity {
        uprightMargin -= try firstReading(at: upright.box.upsideDown).weightedEvidence
      }
    }
    return -uprightMargin > Self.marginToFlipPhoto
  }

  private func box(of region: TextRegion) -> TextBox {
    guard region.isElongated else { return region.box(reading: direction) }
    return cos(region.box.angle - direction) < 0 ? region.box.upsideDown : region.box
  }

  private mutating func firstReading(at box: TextBox) throws -> ReadLine {
    if let known = firstReadings[box] { return known }
    let preprocessing = Preprocessing.plain(stretch: stretchEstimator.stretch(for: box))
    let line = try ReadLine(box, of: photo, preprocessing: preprocessing, model: model)
    firstReadings[box] = line
    return line
  }
}
