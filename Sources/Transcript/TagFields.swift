/// A tag's fields as another parser or a vision-language model worded them.
public struct TagFields: Codable, Hashable, Sendable {
  /// The keys of an observation's `fields`.
  package enum Key: String, CodingKey, CaseIterable {
    case brand, brandConfidence, rn, size, materials, country, style

    fileprivate var textProperty: WritableKeyPath<TagFields, String?>? {
      switch self {
      case .brand: \.brand
      case .brandConfidence: nil
      case .rn: \.rn
      case .size: \.size
      case .materials: \.materials
      case .country: \.country
      case .style: \.style
      }
    }
  }

  public var brand: String?
  /// The reader's confidence in `brand`, from 0 to 1; 1 when it gives none.
  public var brandConfidence: Double?
  public var rn: String?
  public var size: String?
  public var materials: String?
  public var country: String?
  public var style: String?

  public init(
    brand: String? = nil, brandConfidence: Double? = nil, rn: String? = nil, size: String? = nil,
    materials: String? = nil, country: String? = nil, style: String? = nil
  ) {
    self.brand = brand
    self.brandConfidence = brandConfidence
    self.rn = rn
    self.size = size
    self.materials = materials
    self.country = country
    self.style = style
  }

  /// The text under a key. `brandConfidence` is a number, and has none.
  package subscript(key key: Key) -> String? {
    get { key.textProperty.flatMap { self[keyPath: $0] } }
    set { if let property = key.textProperty { self[keyPath: property] = newValue } }
  }
}
