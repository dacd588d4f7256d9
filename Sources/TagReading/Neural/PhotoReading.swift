import Foundation
import Imaging
import Transcript

/// The lines of one photo, gathered with no more work than the photo turns out to need.
struct PhotoReading {
  private let photo: Bitmap
  private let model: RecognitionModel
  private var sheet = LineSheet()
  /// Where rows of three characters or more were tried, whether or not they could be read.
  private var rows: [TextBox] = []

  /// A search of the whole photo, made only while fewer than `below` sure letters have been read.
  private struct Pass {
    var below: Double
    /// The side of a square with as many pixels as the detection model is given.
    var side: Double
    var angle = 0.0
    /// A photo with a shorter side than this has no more detail for the pass to find.
    var smallestPhoto = 0.0
  }

  /// A glance, a sharper look, and a diagonal one, since the model overlooks steeply tilted text.
  private static let passes = [
    Pass(below: .infinity, side: 384), Pass(below: 8, side: 704, smallestPhoto: 500),
    Pass(below: 3, side: 704, angle: .pi / 4),
  ]
  private static let mostRegions = 100
  private static let mostSupersededRegions = 3
  private static let mostLoneLetters = 8

  var lines: [ReadLine] { sheet.lines }

  init(_ photo: Bitmap, detection: DetectionModel, recognition: RecognitionModel) throws {
    self.photo = photo
    model = recognition
    for pass in Self.passes
    where lines.merit < pass.below && photo.frame.area.squareRoot() > pass.smallestPhoto {
      try read(TextSearch(photo, side: pass.side, angle: pass.angle, model: detection))
    }
    try readLoneLetters()
  }

  private mutating func read(_ search: TextSearch) throws {
    let open = search.regions.filter { $0.score > 0.35 && sheet.hasRoom(for: $0.box) }
    let regions = Array(open.sorted { $0.score > $1.score }.prefix(Self.mostRegions))
    var reader = try RegionReader(for: regions, of: photo, model: model)
    for region in regions {
      let line = try reader.read(region)
      if line.reading.length > 2 { rows.append(line.box) }
      sheet.offer(line)
    }
    let reserves = search.superseded.filter { $0.score > 0.5 && sheet.hasRoom(for: $0.box) }
    for region in reserves.prefix(Self.mostSupersededRegions) { sheet.offer(try reader.read(region)) }
  }

  private mutating func readLoneLetters() throws {
    guard let found = LoneLetters(near: lines, of: photo)?.boxes else { return }
    let open = found.filter { !sheet.hasSettled($0.center) && !edgesARow($0) }
    let words = try open.prefix(Self.mostLoneLetters).map { letters in
      let box = letters.padded(along: 0.3 * letters.height, down: 0.22 * letters.height)
      return try ReadLine(box, of: photo, treatment: .smoothed(stretch: 1), model: model)
    }
    sheet.offer(loneWords: words.filter { $0.confidence > 0.8 && $0.reading.text.allSatisfy(\.isASCII) })
  }

  /// Whether a mark lies on the border of a row, where it is the corner of a frame and not an L.
  private func edgesARow(_ mark: TextBox) -> Bool {
    rows.contains { row in
      row.padded(by: mark.height / 3).holds(mark.center)
        && abs(row.offset(of: mark.center).down) > 0.3 * row.height
    }
  }
}
