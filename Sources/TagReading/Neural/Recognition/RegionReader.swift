import Foundation
import Imaging
import Transcript

/// Reads the regions of one photo, learning from each which way up the text stands and how wide it runs.
struct RegionReader {
  private let model: RecognitionModel
  private let photo: Bitmap
  /// The direction in which most of the text reads.
  private var direction: Double
  private var firstLooks: [TextBox: ReadLine] = [:]
  private var sureLines: [ReadLine] = []
  /// A tag with more doubtful lines than this is too blurred for second looks to pay.
  private var secondLooksLeft = 3

  /// Starts with the regions, clearest first, that will tell which way up the text stands.
  init(for regions: [TextRegion], of photo: Bitmap, model: RecognitionModel) throws {
    self.model = model
    self.photo = photo
    direction = regions.mainAxis
    if try isUpsideDown(regions) { direction += .pi }
  }

  mutating func read(_ region: TextRegion) throws -> ReadLine {
    var line = try readTurned(region)
    let isDoubtful = line.reading.weakest < 0.7 || line.reading.density > 0.7
    if isDoubtful, line.confidence > 0.6, secondLooksLeft > 0 {
      secondLooksLeft -= 1
      // Longer for a clipped first or last letter, and lower to leave out a frame or the next line.
      let box = line.box.padded(along: 0.2 * line.box.height, down: -0.08 * line.box.height)
      let treatment = Treatment.smoothed(stretch: max(0.7, Self.stretch(fitting: line, density: 0.52)))
      line = line.combined(with: try ReadLine(box, of: photo, treatment: treatment, model: model))
    }
    if line.isSure, line.reading.length >= 8 { sureLines.append(line) }
    return line
  }

  /// Reads a region in the main direction, and in others if its shape leaves doubt.
  private mutating func readTurned(_ region: TextRegion) throws -> ReadLine {
    var line = try firstLook(at: box(of: region))
    if !line.isSure, abs(sin(line.box.angle - direction)) > 0.7 {
      line = line.orSurer(try firstLook(at: line.box.upsideDown))
      if region.box.width < 3 * region.box.height {
        line = line.orSurer(try firstLook(at: region.box(reading: direction)))
      }
    } else if !region.isElongated, line.confidence < 0.97, line.box.height > 1.2 * line.box.width {
      // A size tab is often sewn on sideways.
      for turn in [Double.pi / 2, -Double.pi / 2] {
        let sideways = try firstLook(at: region.box(reading: direction + turn))
        if sideways.isSure, sideways.reading.length > 1, sideways.merit > line.merit { line = sideways }
      }
    }
    return line
  }

  /// Reads the clearest lines both ways up until one way leads by a few sure letters.
  private mutating func isUpsideDown(_ regions: [TextRegion]) throws -> Bool {
    var lead = 0.0
    let lines = regions.filter { $0.isElongated && abs(sin($0.box.angle - direction)) < 0.5 }
    for region in lines.prefix(4) where abs(lead) < 3 {
      let upright = try firstLook(at: box(of: region))
      lead += upright.merit
      // Upside down, the model may be sure of a few letters and skip the rest.
      if upright.confidence < 0.95 || upright.reading.density < 0.3 {
        lead -= try firstLook(at: upright.box.upsideDown).merit
      }
    }
    return lead < -1
  }

  private func box(of region: TextRegion) -> TextBox {
    guard region.isElongated else { return region.box(reading: direction) }
    return cos(region.box.angle - direction) < 0 ? region.box.upsideDown : region.box
  }

  private mutating func firstLook(at box: TextBox) throws -> ReadLine {
    let line =
      try firstLooks[box]
      ?? ReadLine(box, of: photo, treatment: .plain(stretch: stretch(for: box)), model: model)
    firstLooks[box] = line
    return line
  }

  /// As narrow as the lines of the same height have allowed, since the model's cost grows with the width.
  private func stretch(for box: TextBox) -> Double {
    let alike = sureLines.filter { abs(log($0.box.height / box.height)) < 0.3 }.suffix(3)
    guard !alike.isEmpty else { return 0.75 }
    let stretches = alike.map { Self.stretch(fitting: $0, density: 0.58) * box.height / $0.box.height }
    return min(max(stretches.reduce(0, +) / Double(stretches.count), 0.5), 1.3)
  }

  /// The stretch at which a line's characters would fill the share `density` of the model's steps.
  private static func stretch(fitting line: ReadLine, density: Double) -> Double {
    Double(line.reading.length * RecognitionModel.columnsPerStep) / density
      / Treatment.naturalWidth(of: line.box)
  }
}
