import Foundation
import Imaging
import Transcript

/// The lines of one photo, gathered from the likeliest outlines first and mended by the others.
struct PhotoReading {
  private let photo: Bitmap
  private let model: RecognitionModel
  private(set) var lines: [ReadLine] = []

  init(_ photo: Bitmap, detection: DetectionModel, recognition: RecognitionModel) throws {
    self.photo = photo
    model = recognition
    let search = try TextSearch(photo, model: detection)
    let regions = Array(search.regions.filter { $0.score > 0.35 }.sorted { $0.score > $1.score }.prefix(100))
    var reader = try RegionReader(for: regions, of: photo, model: model)
    for region in regions { offer(try reader.read(region)) }
    for region in search.superseded.prefix(20) where region.score > 0.5 && isOpen(region.box) {
      offer(try reader.read(region))
    }
    try addLoneLetters(direction: reader.direction)
  }

  private func isOpen(_ box: TextBox) -> Bool {
    let inner = box.padded(along: -box.height / 4, down: 0)
    let inside = lines.filter { box.holds($0.letters.center) }
    if inside.count >= 2 && inside.reduce(0, { $0 + $1.merit }) > 10 { return false }
    return inner.share(within: lines.filter(\.isSure).map(\.box)) < 0.85
  }

  /// Keeps a line if it is worth more than all those that it lies over.
  private mutating func offer(_ line: ReadLine) {
    guard line.confidence > 0.5, line.merit > 0 else { return }
    let rivals = lines.filter { Self.overlap($0.letters, line.letters) }
    guard line.merit > rivals.reduce(0, { $0 + $1.merit }) else { return }
    lines.removeAll { Self.overlap($0.letters, line.letters) }
    lines.append(line)
  }

  private static func overlap(_ first: TextBox, _ second: TextBox) -> Bool {
    first.share(within: [second]) > 0.5 || second.share(within: [first]) > 0.5
  }

  private mutating func addLoneLetters(direction: Double) throws {
    let anchors = lines.filter {
      $0.confidence > 0.8 && $0.reading.length >= 3 && cos($0.box.angle - direction) > 0.8
    }
    guard let boxes = LoneLetters(near: anchors, direction: direction, of: photo)?.boxes else { return }
    // A short line is taken apart if it is doubtful, or if it is a row of sizes read as one word.
    let settled = lines.filter { line in
      let isSparse =
        line.letters.width > 1.3 * line.letters.height * Double(line.reading.length)
        && line.reading.length > 1
      return line.reading.length > 12 || (line.isSure && !isSparse)
    }
    let open = boxes.filter { box in !settled.contains { $0.box.holds(box.center) } }
    let words = try open.prefix(10).map { box in
      try ReadLine(
        box.padded(along: 0.3 * box.height, down: 0.22 * box.height), of: photo,
        style: Treatment(stretch: 1, detail: 24, boostsContrast: true), model: model)
    }.filter { $0.confidence > 0.8 && $0.merit > 0 && $0.reading.text.allSatisfy(\.isASCII) }
    let unsplit = lines.filter { line in
      let parts = words.filter { line.box.holds($0.box.center) }
      return parts.isEmpty || parts.reduce(0) { $0 + $1.merit } < 0.6 * line.merit
    }
    lines = unsplit
    for word in words where !unsplit.contains(where: { $0.box.holds(word.box.center) }) { offer(word) }
  }
}
