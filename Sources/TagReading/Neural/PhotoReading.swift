import Foundation
import Imaging
import Transcript

/// The lines of one photo, gathered with no more work than the photo turns out to need.
struct PhotoReading {
  private let photo: Bitmap
  private let model: RecognitionModel
  private var best = BestLines()
  /// Where rows of characters were tried, whether or not they could be read.
  private var rows: [TextBox] = []

  private static let mostRegions = 100
  /// Early stopping: after so many regions in a row that give less than `leastEvidence`, the fainter ones go unread.
  private static let mostMissesInARow = 8
  private static let leastEvidence = 0.5
  private static let mostSupersededRegions = 3
  private static let mostLoneLetters = 8
  private static let smallestClearRow = 18.0

  private static let leastRegionScore = 0.35
  private static let leastSupersededScore = 0.5
  private static let leastLoneConfidence = 0.8
  /// In heights of the letters.
  private static let loneMarginAlong = 0.3
  private static let loneMarginDown = 0.22
  /// How far from a row's middle its border begins, in its heights.
  private static let rowBorder = 0.3
  private static let fewestCharactersOfARow = 3

  var lines: [ReadLine] { best.lines }

  /// Whether most of the text is so small in the photo that more pixels would read better.
  var lacksDetail: Bool { 2 * rows.count { $0.height < Self.smallestClearRow } > rows.count }

  init(_ photo: Bitmap, detection: DetectionModel, recognition: RecognitionModel) throws {
    self.photo = photo
    model = recognition
    for pass in SearchPass.allCases
    where pass.isWorthMaking(of: photo.frame, weightedEvidence: lines.weightedEvidence) {
      try read(TextSearch(photo, crops: pass.crops(on: photo.frame), model: detection))
    }
    try readLoneLetters()
  }

  /// Reads the same text again in a larger copy of the photo.
  init(repeating first: PhotoReading, on photo: Bitmap, detection: DetectionModel) throws {
    self.photo = photo
    model = first.model
    let text = TextBox(around: (first.rows + first.lines.map(\.box)).flatMap(\.corners), angle: 0)
      .scaled(by: photo.frame.width / first.photo.frame.width)
    let window = text.padded(by: max(text.width, text.height) / 4).cropped(to: photo.frame)
    try read(
      TextSearch(photo, crops: [DetectionCrop(window: window, area: SearchPass.fineArea)], model: detection))
    try readLoneLetters()
  }

  private mutating func read(_ search: TextSearch) throws {
    let open = search.regions.filter { $0.score > Self.leastRegionScore && best.hasRoom(for: $0.box) }
    let regions = Array(open.sorted { $0.score > $1.score }.prefix(Self.mostRegions))
    var reader = try RegionReader(for: regions, of: photo, model: model)
    var misses = 0
    for region in regions where misses < Self.mostMissesInARow {
      let line = try reader.read(region)
      misses = line.weightedEvidence < Self.leastEvidence ? misses + 1 : 0
      if line.reading.length >= Self.fewestCharactersOfARow { rows.append(line.box) }
      best.offer(line)
    }

    let fallbacks = search.superseded.filter {
      $0.score > Self.leastSupersededScore && best.hasRoom(for: $0.box)
    }
    for region in fallbacks.prefix(Self.mostSupersededRegions) { best.offer(try reader.read(region)) }
  }

  private mutating func readLoneLetters() throws {
    guard let found = LoneLetters(near: lines, of: photo)?.boxes else { return }
    let open = found.filter { !best.hasSettled($0.center) && !isOnBorderOfRow($0) }
    let words = try open.prefix(Self.mostLoneLetters).map { letters in
      let box = letters.padded(
        along: Self.loneMarginAlong * letters.height, down: Self.loneMarginDown * letters.height)
      return try ReadLine(box, of: photo, preprocessing: .smoothed(stretch: 1), model: model)
    }
    let clear = words.filter {
      $0.confidence > Self.leastLoneConfidence && $0.reading.text.allSatisfy(\.isASCII)
    }
    best.offer(loneWords: clear)
  }

  /// Whether a mark lies on the border of a row, where it is the corner of a frame and not an L.
  private func isOnBorderOfRow(_ mark: TextBox) -> Bool {
    rows.contains { row in
      row.padded(by: mark.height / 3).holds(mark.center)
        && abs(row.offset(of: mark.center).down) > Self.rowBorder * row.height
    }
  }
}
