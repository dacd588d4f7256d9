import Foundation
import Imaging
import Transcript

/// Reads the regions of one photo, learning from each which way up the text stands and how wide it runs.
struct RegionReader {
  private let model: RecognitionModel
  private let photo: Bitmap
  /// The direction in which most of the text reads.
  private(set) var direction: Double
  private var attempts: [TextBox: ReadLine] = [:]
  private var secondLooks = 0
  private var sureLines: [ReadLine] = []

  init(for regions: [TextRegion], of photo: Bitmap, model: RecognitionModel) throws {
    self.model = model
    self.photo = photo
    direction = regions.mainAxis
    if try isUpsideDown(regions) { direction += .pi }
  }

  /// The best reading of a region, after second looks if the first is doubtful.
  mutating func read(_ region: TextRegion) throws -> ReadLine {
    var best = try attempt(box(of: region))
    if !best.isSure, abs(sin(best.box.angle - direction)) > 0.7 {
      best = try surer(best, attempt(best.box.upsideDown))
      if region.box.width < 3 * region.box.height {
        best = try surer(best, attempt(region.box(reading: direction)))
      }
    }
    if best.confidence > 0.55, secondLooks < 100, best.reading.weakest < 0.7 || best.reading.density > 0.7 {
      secondLooks += 1
      let roomier = best.box.padded(along: 0.2 * best.box.height, down: -0.08 * best.box.height)
      let stretch = max(0.7, self.stretch(fitting: best, density: 0.52))
      best = try surer(
        best,
        ReadLine(
          roomier, of: photo, style: Treatment(stretch: stretch, detail: 20, boostsContrast: true),
          model: model))
    }
    if best.isSure, best.reading.length >= 8 { sureLines.append(best) }
    return best
  }

  /// Reads the clearest lines both ways up until one way has gathered a few more sure letters.
  private mutating func isUpsideDown(_ regions: [TextRegion]) throws -> Bool {
    var lead = 0.0
    let lines = regions.filter { $0.isElongated && abs(sin($0.box.angle - direction)) < 0.5 }
    for region in lines.prefix(4) where abs(lead) < 3 {
      let upright = try attempt(box(of: region))
      lead += upright.merit
      if upright.confidence < 0.95 { lead -= try attempt(upright.box.upsideDown).merit }
    }
    return lead < -1
  }

  private func box(of region: TextRegion) -> TextBox {
    guard region.isElongated else { return region.box(reading: direction) }
    return cos(region.box.angle - direction) < 0 ? region.box.upsideDown : region.box
  }

  /// Reads a box as narrow as its like allows, since the model's cost grows with the width.
  private mutating func attempt(_ box: TextBox) throws -> ReadLine {
    if let known = attempts[box] { return known }
    let alike = sureLines.filter { abs(log($0.box.height / box.height)) < 0.3 }.suffix(3)
    let stretches = alike.map { self.stretch(fitting: $0, density: 0.58) * box.height / $0.box.height }
    let stretch = stretches.isEmpty ? 0.75 : stretches.reduce(0, +) / Double(stretches.count)
    let line = try ReadLine(
      box.padded(along: 0.0 * box.height, down: 0.0 * box.height), of: photo,
      style: Treatment(stretch: min(max(stretch, 0.5), 1.3), detail: 48), model: model)
    attempts[box] = line
    return line
  }

  /// The stretch at which a line's characters would fill the share `density` of the model's steps.
  private func stretch(fitting line: ReadLine, density: Double) -> Double {
    let columns = Double(line.reading.length * RecognitionModel.columnsPerStep) / density
    return columns / (Double(RecognitionModel.stripHeight) * line.box.width / line.box.height)
  }

  private func surer(_ first: ReadLine, _ second: ReadLine) -> ReadLine {
    second.confidence > first.confidence ? second : first
  }
}
