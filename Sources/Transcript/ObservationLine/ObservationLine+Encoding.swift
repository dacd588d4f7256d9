extension ObservationLine: Encodable {
  package static let formatVersion = 1

  package enum Key: String, CodingKey, CaseIterable {
    case formatVersion, id, device, latencyMs, error, synthetic
    case coordinates, width, height, lines, typed, fields
    case garment, garmentScore, garmentProbabilities, wholeView
    case visualScore, visualSimilarity, brandSimilarities, visualModel
  }

  package enum LineKey: String, CodingKey, CaseIterable {
    case text, confidence, box, corners, alternatives, characterConfidences
  }

  package typealias FieldKey = TagFields.Key

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: Key.self)
    try container.encode(Self.formatVersion, forKey: .formatVersion)
    try container.encodeIfPresent(id, forKey: .id)
    try container.encodeIfPresent(device, forKey: .device)
    try container.encodeIfPresent(latencyMilliseconds, forKey: .latencyMs)
    try container.encodeIfPresent(error, forKey: .error)
    if isSynthetic { try container.encode(true, forKey: .synthetic) }
    try container.encodeIfPresent(observation.transcript?.photoSize?.width, forKey: .width)
    try container.encodeIfPresent(observation.transcript?.photoSize?.height, forKey: .height)
    try container.encodeIfPresent(observation.transcript?.lines.map(WrittenLine.init), forKey: .lines)
    try container.encodeIfPresent(observation.transcript?.isTyped, forKey: .typed)
    try container.encodeIfPresent(observation.fields, forKey: .fields)
    try container.encodeIfPresent(observation.garment, forKey: .garment)
    try container.encodeIfPresent(observation.garmentScore, forKey: .garmentScore)
    try container.encodeIfPresent(observation.garmentProbabilities, forKey: .garmentProbabilities)
    try container.encodeIfPresent(observation.wholeView, forKey: .wholeView)
    try container.encodeIfPresent(observation.visualScore, forKey: .visualScore)
    try container.encodeIfPresent(observation.visualSimilarity, forKey: .visualSimilarity)
    try container.encodeIfPresent(observation.brandSimilarities, forKey: .brandSimilarities)
    try container.encodeIfPresent(observation.visualModel, forKey: .visualModel)
  }
}

private struct WrittenLine: Encodable {
  let line: TextLine

  func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: ObservationLine.LineKey.self)
    try container.encode(line.text, forKey: .text)
    try container.encode(line.confidence, forKey: .confidence)
    try container.encodeIfPresent(line.box?.corners.map { [$0.x, $0.y] }, forKey: .corners)
    if !line.characterConfidences.isEmpty {
      try container.encode(line.characterConfidences, forKey: .characterConfidences)
    }
    if !line.alternatives.isEmpty {
      try container.encode(line.alternatives, forKey: .alternatives)
    }
  }
}
