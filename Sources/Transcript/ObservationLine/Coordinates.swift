/// How an observation writes its positions.
enum Coordinates {
  /// From the upright photo's top left.
  case pixels
  /// From 0 to 1, from the bottom left.
  case vision(PhotoSize)

  typealias Line = JSONObject<ObservationLine.LineKey>

  /// Vision's boxes can reach a little past the photo's edge; a position in pixels lies far beyond.
  private static let greatestShare = 1.5
  private static let greatestPixel = 1e7
  /// A box of several characters that is this much taller than wide holds text that runs down the photo.
  private static let turnedAspect = 1.5
  private static let fewestCharactersToTurn = 3

  init(of object: JSONObject<ObservationLine.Key>, photoSize: PhotoSize?) throws(MalformedObservation) {
    switch try object.text(.coordinates)?.lowercased() {
    case nil, "pixels":
      self = .pixels
    case "vision":
      guard photoSize != nil || !object.has(.lines) else {
        throw MalformedObservation(
          "Vision's coordinates need the photo's size", remedy: "Add \"width\" and \"height\", in pixels.")
      }
      self = photoSize.map(Self.vision) ?? .pixels
    default:
      throw object.fault(.coordinates, mustBe: "\"pixels\" or \"vision\"")
    }
  }

  /// The line's box in pixels, from its `corners` or else its `box`.
  func box(of line: Line, text: String) throws(MalformedObservation) -> TextBox? {
    let given = try line.has(.corners) ? Self.corners(of: line) : corners(ofBoxOf: line)
    guard let written = given else { return nil }
    try checkScale(of: written, in: line)
    var corners = written.map(pixel)
    if line.has(.corners) {
      try checkDirection(of: corners, in: line)
    } else if Self.isTurned(corners, text: text) {
      // Text that runs down the photo starts at the box's top right.
      corners.append(corners.removeFirst())
    }
    return TextBox(topLeft: corners[0], topRight: corners[1], bottomRight: corners[2], bottomLeft: corners[3])
  }

  private static func corners(of line: Line) throws(MalformedObservation) -> [TextBox.Point]? {
    let pairs = try line.value(.corners, as: [[Double]].self, mustBe: "four points, each [x, y]") { pairs in
      pairs.count == 4 && pairs.allSatisfy { $0.count == 2 && $0.allSatisfy(isPosition) }
    }
    return pairs?.map { TextBox.Point(x: $0[0], y: $0[1]) }
  }

  private func corners(ofBoxOf line: Line) throws(MalformedObservation) -> [TextBox.Point]? {
    let expectation = "[x, y, width, height], with no negative size"
    let box = try line.value(.box, as: [Double].self, mustBe: expectation) { box in
      box.count == 4 && box.allSatisfy(Self.isPosition) && box[2] >= 0 && box[3] >= 0
    }
    guard let box else { return nil }
    let left = box[0]
    let right = box[0] + box[2]
    var top = box[1]
    var bottom = box[1] + box[3]
    if case .vision = self { swap(&top, &bottom) }
    return [
      .init(x: left, y: top), .init(x: right, y: top), .init(x: right, y: bottom), .init(x: left, y: bottom),
    ]
  }

  private static func isPosition(_ value: Double) -> Bool { abs(value) <= greatestPixel }

  private static func isTurned(_ corners: [TextBox.Point], text: String) -> Bool {
    let width = corners[2].x - corners[0].x
    let height = corners[2].y - corners[0].y
    return text.count >= fewestCharactersToTurn && height > turnedAspect * width
  }

  private func pixel(at point: TextBox.Point) -> TextBox.Point {
    guard case .vision(let size) = self else { return point }
    return TextBox.Point(visionX: point.x, y: point.y, in: size)
  }

  private func checkScale(of corners: [TextBox.Point], in line: Line) throws(MalformedObservation) {
    let reach = corners.map { max(abs($0.x), abs($0.y)) }.max() ?? 0
    switch self {
    case .pixels where reach > 0 && reach <= Self.greatestShare:
      throw MalformedObservation(
        "the box\(line.place) runs from 0 to 1, as Vision's do, but the coordinates are pixels",
        remedy: "Add \"coordinates\": \"vision\" with \"width\" and \"height\", or write pixels.")
    case .vision where reach > Self.greatestShare:
      throw MalformedObservation(
        "the box\(line.place) looks like pixels, but Vision's coordinates run from 0 to 1",
        remedy: "Write \"coordinates\": \"pixels\", or divide by the photo's width and height.")
    default:
      return
    }
  }

  /// No text reads mirrored, so anticlockwise corners mean that y runs the other way.
  private func checkDirection(of corners: [TextBox.Point], in line: Line) throws(MalformedObservation) {
    var twiceTheArea = 0.0
    for (index, corner) in corners.enumerated() {
      let next = corners[(index + 1) % corners.count]
      twiceTheArea += corner.x * next.y - next.x * corner.y
    }
    guard twiceTheArea < -1 else { return }
    throw MalformedObservation(
      "the corners\(line.place) run anticlockwise",
      remedy: "Give them clockwise from the text's top left, and check \"coordinates\": "
        + "y runs down in pixels, and up in Vision's.")
  }
}
