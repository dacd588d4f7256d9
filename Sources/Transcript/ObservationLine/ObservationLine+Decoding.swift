extension ObservationLine: Decodable {
  /// The most text lines of one photo, and the most bytes of each.
  package static let mostLines = 2000
  package static let longestLine = 10_000
  private static let longestSide = 1_000_000
  private static let cosines = -1.0...1

  /// Throws `MalformedObservation`.
  public init(from decoder: any Decoder) throws {
    let object = try JSONObject<Key>(decoder)
    let version = "\(Self.formatVersion), or install a newer tagbench"
    _ = try object.value(.formatVersion, as: Int.self, mustBe: version) { $0 == Self.formatVersion }

    try self.init(id: object.text(.id), device: object.text(.device), error: object.text(.error))
    latencyMilliseconds = try object.value(.latencyMs, as: Double.self, mustBe: "a number, 0 or more") {
      $0 >= 0
    }
    isSynthetic = try object.value(.synthetic, as: Bool.self, mustBe: "true or false") ?? false
    unknownKeys = object.unknownKeys

    try readTranscript(of: object)
    try readFields(of: object)
    try readImageScores(of: object)
  }

  private mutating func readImageScores(of object: JSONObject<Key>) throws {
    observation.garment = try object.text(.garment)
    observation.garmentScore = try object.share(.garmentScore)
    observation.garmentProbabilities = try object.value(
      .garmentProbabilities, as: [String: Double].self,
      mustBe: "an object with a number from 0 to 1 for each class"
    ) { $0.values.allSatisfy((0...1).contains) }
    observation.wholeView = try object.share(.wholeView)
    observation.visualScore = try object.value(
      .visualScore, as: Double.self,
      mustBe: "a number from 0 to 1, or give a raw cosine as \"visualSimilarity\"",
      where: (0...1).contains)
    observation.visualSimilarity = try object.value(
      .visualSimilarity, as: Double.self, mustBe: "a cosine, from -1 to 1", where: Self.cosines.contains)
    observation.brandSimilarities = try object.value(
      .brandSimilarities, as: [String: Double].self,
      mustBe: "an object with a cosine from -1 to 1 for each brand"
    ) { $0.values.allSatisfy(Self.cosines.contains) }
    observation.visualModel = try object.value(
      .visualModel, as: VisualModel.self,
      mustBe: VisualModel.allCases.map(\.rawValue).joined(separator: " or "))
  }

  private mutating func readTranscript(of object: JSONObject<Key>) throws {
    let size = try Self.photoSize(of: object)
    let coordinates = try Coordinates(of: object, photoSize: size)
    guard let decoder = object.decoder(at: .lines) else { return }
    guard var list = try? decoder.unkeyedContainer(), let count = list.count, count <= Self.mostLines else {
      throw object.fault(.lines, mustBe: "a list in [ ] of at most \(Self.mostLines) text lines")
    }
    var lines: [TextLine] = []
    while !list.isAtEnd {
      let line = try JSONObject<LineKey>(list.superDecoder(), place: " of text line \(lines.count + 1)")
      unknownKeys += line.unknownKeys
      lines.append(try TextLine(line, coordinates: coordinates))
    }
    observation.transcript = Transcript(lines: lines, photoSize: size)
    if try object.value(.typed, as: Bool.self, mustBe: "true or false") == true {
      observation.transcript?.isTyped = true
    }
  }

  private static func photoSize(of object: JSONObject<Key>) throws -> PhotoSize? {
    let expectation = "the upright photo's extent in whole pixels"
    let sides = 1...longestSide
    let width = try object.value(.width, as: Int.self, mustBe: expectation, where: sides.contains)
    let height = try object.value(.height, as: Int.self, mustBe: expectation, where: sides.contains)
    guard let width, let height else { return nil }
    return PhotoSize(width: width, height: height)
  }

  private mutating func readFields(of observed: JSONObject<Key>) throws {
    guard let decoder = observed.decoder(at: .fields) else { return }
    let object = try JSONObject<FieldKey>(decoder, place: " of \"fields\"")
    unknownKeys += object.unknownKeys
    var fields = TagFields()
    for key in FieldKey.allCases {
      if key == .brandConfidence {
        fields.brandConfidence = try object.share(key)
      } else if key == .materials, let list = object.attempt(key, as: [String].self) {
        fields.materials = list.joined(separator: ", ")
      } else {
        fields[key: key] = try object.text(key)
      }
    }
    observation.fields = fields
  }
}

extension TextLine {
  fileprivate init(_ object: JSONObject<ObservationLine.LineKey>, coordinates: Coordinates) throws {
    let text = try object.text(.text) ?? ""
    guard object.has(.text), text.utf8.count <= ObservationLine.longestLine else {
      throw object.fault(.text, mustBe: "the line's text, of at most \(ObservationLine.longestLine) bytes")
    }
    try self.init(
      text: text, confidence: object.share(.confidence) ?? 1, box: coordinates.box(of: object, text: text))
    characterConfidences =
      try object.value(.characterConfidences, as: [Int].self, mustBe: "a list of whole percentages") {
        $0.allSatisfy((0...100).contains)
      } ?? []
    if let texts = object.attempt(.alternatives, as: [String].self) {
      alternatives = texts.map { Alternative(text: $0, confidence: confidence) }
    } else {
      alternatives =
        try object.value(.alternatives, as: [Alternative].self, mustBe: "a list of texts") {
          $0.map(\.confidence).allSatisfy((0...1).contains)
        } ?? []
    }
  }
}
