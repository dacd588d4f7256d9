import Foundation
import Imaging
import Transcript

/// Reads the regions of one photo, learning from each which way up the text stands and how wide it runs.
struct RegionReader {
  /// Below these, a line may be upside down: the model is then unsure, or sure of a few letters and skips the rest.
  private static let uprightConfidence = 0.85
  private static let uprightDensity = 0.3
  /// By how many sure letters a line must read better upside down to be believed so.
  private static let leadOfATurn = 2.0
  /// A look as sure as this is not tried another way round.
  private static let certainMark = 0.97
  private static let certainLine = 0.95

  /// The lines that are read both ways up, and the leads in sure letters that end that and that decide it.
  private static let mostTrialLines = 4
  private static let clearLead = 3.0
  private static let leastLeadUpsideDown = 1.0

  /// Sines of the angle between a line and the main direction.
  private static let crosswise = 0.7
  private static let alongside = 0.5
  /// Ratios of sides: a tall mark may be a word on its side, and a stubby line a few letters above each other.
  private static let tallMark = 1.2
  private static let stubbyLine = 3.0

  private let model: RecognitionModel
  private let photo: Bitmap
  /// The direction in which most of the text reads.
  private var direction: Double
  private var firstLooks: [TextBox: ReadLine] = [:]
  private var stretches = Stretches()
  /// A tag with more doubtful lines than this is too blurred for second looks to pay.
  private var secondLooksLeft = 3
  /// How many more poor lines may turn out no better upside down.
  private var vainTurnsLeft = 2

  /// Starts with the regions, clearest first, that will tell which way up the text stands.
  init(for regions: [TextRegion], of photo: Bitmap, model: RecognitionModel) throws {
    self.model = model
    self.photo = photo
    direction = regions.mainAxis
    if try isUpsideDown(regions) { direction += .pi }
  }

  mutating func read(_ region: TextRegion) throws -> ReadLine {
    var line = try readTurned(region)
    if line.needsSecondLook, secondLooksLeft > 0 {
      secondLooksLeft -= 1
      line = try line.withSecondLook(at: photo, model: model)
    }
    stretches.learn(from: line)
    return line
  }

  /// Reads a region in the main direction, and in others if its shape leaves doubt.
  private mutating func readTurned(_ region: TextRegion) throws -> ReadLine {
    let line = try firstLook(at: box(of: region))
    let isCrosswise = abs(sin(line.box.angle - direction)) > Self.crosswise
    if isCrosswise, !line.isSure { return try orOtherWays(line, of: region) }
    return try region.isElongated ? orUpsideDown(line) : orSideways(line, of: region)
  }

  /// A line across the rest may read either way, or be no line at all.
  private mutating func orOtherWays(_ line: ReadLine, of region: TextRegion) throws -> ReadLine {
    let surer = line.orSurer(try firstLook(at: line.box.upsideDown))
    guard region.box.width < Self.stubbyLine * region.box.height else { return surer }
    return surer.orSurer(try firstLook(at: region.box(reading: direction)))
  }

  /// A size tab is often sewn on sideways.
  private mutating func orSideways(_ mark: ReadLine, of region: TextRegion) throws -> ReadLine {
    let isTall = mark.box.height > Self.tallMark * mark.box.width
    guard isTall, mark.confidence < Self.certainMark else { return mark }
    var best = mark
    for turn in [Double.pi / 2, -Double.pi / 2] {
      let sideways = try firstLook(at: region.box(reading: direction + turn))
      if sideways.isSure, sideways.reading.length > 1, sideways.merit > best.merit { best = sideways }
    }
    return best
  }

  /// A label that is folded or sewn as a loop shows some of its lines upside down.
  private mutating func orUpsideDown(_ line: ReadLine) throws -> ReadLine {
    let isPoor = line.confidence < Self.uprightConfidence || line.reading.density < Self.uprightDensity
    guard isPoor, vainTurnsLeft > 0 else { return line }
    let turned = try firstLook(at: line.box.upsideDown)
    if turned.isSure, turned.merit > line.merit + Self.leadOfATurn { return turned }
    vainTurnsLeft -= 1
    return line
  }

  /// Reads the clearest lines both ways up until one way leads by a few sure letters.
  private mutating func isUpsideDown(_ regions: [TextRegion]) throws -> Bool {
    let lines = regions.filter { $0.isElongated && abs(sin($0.box.angle - direction)) < Self.alongside }
    var lead = 0.0
    for region in lines.prefix(Self.mostTrialLines) where abs(lead) < Self.clearLead {
      let upright = try firstLook(at: box(of: region))
      lead += upright.merit
      if upright.confidence < Self.certainLine || upright.reading.density < Self.uprightDensity {
        lead -= try firstLook(at: upright.box.upsideDown).merit
      }
    }
    return -lead > Self.leastLeadUpsideDown
  }

  private func box(of region: TextRegion) -> TextBox {
    guard region.isElongated else { return region.box(reading: direction) }
    return cos(region.box.angle - direction) < 0 ? region.box.upsideDown : region.box
  }

  private mutating func firstLook(at box: TextBox) throws -> ReadLine {
    if let known = firstLooks[box] { return known }
    let treatment = Treatment.plain(stretch: stretches.stretch(for: box))
    let line = try ReadLine(box, of: photo, treatment: treatment, model: model)
    firstLooks[box] = line
    return line
  }
}
