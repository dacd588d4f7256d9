import TagPipeline

/// A `TagInterpretation` as a run folder keeps it.
package struct StoredTag: Hashable, Sendable {
  package struct Brand: Codable, Hashable, Sendable {
    package var name: String
    package var tier: Int
  }

  package var brand: Brand?
  package var style: String?
  package var numbers: [String]
  package var textSignal: Double
  package var numberSignal: Double
  package var notes: [String]
  package var sourceLines: [TagField: [Int]]
  /// What was found for each other field than the brand, stored under the field's name.
  private var texts: [TagField: String] = [:]

  init(_ tag: TagInterpretation) {
    brand = tag.brand.map { Brand(name: $0.name, tier: $0.tier) }
    style = tag.style
    numbers = tag.numbers.map(\.description)
    textSignal = tag.textSignal
    numberSignal = tag.numberSignal
    notes = tag.notes
    sourceLines = tag.sourceLines
    for field in TagField.allCases where field != .brand { texts[field] = tag[field] }
  }
}

extension StoredTag: Codable {
  private struct Key: CodingKey, ExpressibleByStringLiteral {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init(stringLiteral: String) { stringValue = stringLiteral }
    init?(intValue _: Int) { nil }
  }

  package init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: Key.self)
    brand = try container.decodeIfPresent(Brand.self, forKey: "brand")
    style = try container.decodeIfPresent(String.self, forKey: "style")
    numbers = try container.decode([String].self, forKey: "numbers")
    textSignal = try container.decode(Double.self, forKey: "textSignal")
    numberSignal = try container.decode(Double.self, forKey: "numberSignal")
    notes = try container.decode([String].self, forKey: "notes")
    sourceLines = try container.decode([TagField: [Int]].self, forKey: "sourceLines")
    for field in TagField.allCases where field != .brand {
      texts[field] = try container.decodeIfPresent(String.self, forKey: Key(stringValue: field.rawValue))
    }
  }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: Key.self)
    try container.encodeIfPresent(brand, forKey: "brand")
    try container.encodeIfPresent(style, forKey: "style")
    try container.encode(numbers, forKey: "numbers")
    try container.encode(textSignal, forKey: "textSignal")
    try container.encode(numberSignal, forKey: "numberSignal")
    try container.encode(notes, forKey: "notes")
    try container.encode(sourceLines, forKey: "sourceLines")
    for field in TagField.allCases {
      try container.encodeIfPresent(texts[field], forKey: Key(stringValue: field.rawValue))
    }
  }
}
