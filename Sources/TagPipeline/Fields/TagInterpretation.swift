import Transcript

/// What a tag says, and how strongly it points to its brand; `nil` is no claim.
public struct TagInterpretation: Hashable, Sendable {
  public var brand: Brand?
  /// Whether the catalog holds the brand; `nil` with no brand.
  public var isBrandListed: Bool?
  /// The chain that the brand made the garment for, as in `MISSONI FOR TARGET`, whose prices then apply.
  public var chain: String?
  /// The digits of the tag's RN; numbers of other registers are only in `numbers`.
  public var rn: String?
  /// The style number or product name, as read.
  public var style: String?
  /// Every registered number on the tag, in reading order.
  public var numbers: [RegisteredNumber] = []
  /// The reader's confidence in the brand text, lowered for an inexact match; 0 with none.
  public var textSignal = 0.0
  /// How strongly a registered number points to the brand; 0 with none.
  public var numberSignal = 0.0
  /// The reasons for the brand in words, including any disagreement between text and number.
  public var notes: [String] = []
  /// The positions in the transcript of the lines that each field was taken from.
  public var sourceLines: [TagField: [Int]] = [:]
  /// The answers for `TagField.details`.
  private var details: [TagField: String] = [:]

  /// Creates an interpretation that claims nothing.
  public init() {}

  /// The US size, else the most prominent: `M`, `XXL`, `10`, `32x30`, `4-5`, `OS`.
  public var size: String? {
    get { details[.size] }
    set { details[.size] = newValue }
  }

  /// The first-listed part's fibres, largest share first: `70 rayon; 30 nylon`.
  public var materials: String? {
    get { details[.materials] }
    set { details[.materials] = newValue }
  }

  /// The English short name of the country of origin.
  public var country: String? {
    get { details[.country] }
    set { details[.country] = newValue }
  }

  /// The answer for a field. A brand that is set by its name has the unknown tier.
  public internal(set) subscript(field: TagField) -> String? {
    get {
      switch field {
      case .brand: brand?.name
      case .rn: rn
      default: details[field]
      }
    }
    set {
      switch field {
      case .brand: brand = newValue.map { Brand(name: $0) }
      case .rn: rn = newValue
      default: details[field] = newValue
      }
    }
  }
}

/// Each of `TagField.details` is a key of its own, beside the other properties.
extension TagInterpretation: Codable {
  private enum CodingKeys: CodingKey {
    case brand, isBrandListed, chain, rn, style, numbers, textSignal, numberSignal, notes, sourceLines
  }

  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    brand = try container.decodeIfPresent(Brand.self, forKey: .brand)
    isBrandListed = try container.decodeIfPresent(Bool.self, forKey: .isBrandListed)
    chain = try container.decodeIfPresent(String.self, forKey: .chain)
    rn = try container.decodeIfPresent(String.self, forKey: .rn)
    style = try container.decodeIfPresent(String.self, forKey: .style)
    numbers = try container.decode([RegisteredNumber].self, forKey: .numbers)
    textSignal = try container.decode(Double.self, forKey: .textSignal)
    numberSignal = try container.decode(Double.self, forKey: .numberSignal)
    notes = try container.decode([String].self, forKey: .notes)
    sourceLines = try container.decode([TagField: [Int]].self, forKey: .sourceLines)

    let fields = try decoder.container(keyedBy: TagFields.Key.self)
    for field in TagField.details {
      details[field] = try fields.decodeIfPresent(String.self, forKey: field.key)
    }
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encodeIfPresent(brand, forKey: .brand)
    try container.encodeIfPresent(isBrandListed, forKey: .isBrandListed)
    try container.encodeIfPresent(chain, forKey: .chain)
    try container.encodeIfPresent(rn, forKey: .rn)
    try container.encodeIfPresent(style, forKey: .style)
    try container.encode(numbers, forKey: .numbers)
    try container.encode(textSignal, forKey: .textSignal)
    try container.encode(numberSignal, forKey: .numberSignal)
    try container.encode(notes, forKey: .notes)
    try container.encode(sourceLines, forKey: .sourceLines)

    var fields = encoder.container(keyedBy: TagFields.Key.self)
    for field in TagField.details {
      try fields.encodeIfPresent(details[field], forKey: field.key)
    }
  }
}
