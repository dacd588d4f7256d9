import Transcript

/// A fact that a tag can show and a dataset can label.
///
/// A new field takes a case here, a finder, and a key of `TagFields`. The rest follows from `allCases`.
public enum TagField: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
  case brand, rn, size, materials, country

  /// The fields that describe the garment, which are read without the catalog: all but the brand and the RN.
  package static let details = allCases.filter { $0 != .brand && $0 != .rn }

  /// The default hashes the whole name, which a large run would pay for millions of times.
  public func hash(into hasher: inout Hasher) { hasher.combine(UInt8(rawValue.utf8.count)) }

  /// The key by which brands compare.
  func canonical(_ text: String, catalog: Catalog) -> String { catalog.key(ofBrand: text) }

  /// What a text says of one of the `details`. The search for the brand needs `origin` too, and shares it.
  func detail(in text: TagText, origin: @autoclosure () -> OriginFinder) -> FoundValue<String>? {
    switch self {
    case .brand, .rn: nil
    case .size: SizeFinder(text).size
    case .materials: MaterialsFinder(text).materials
    case .country: origin().country
    }
  }

  /// What a tag prints before the value of one of the `details`.
  var heading: String {
    switch self {
    case .size: "SIZE "
    case .country: "MADE IN "
    default: ""
    }
  }

  /// The field's name in JSON.
  var key: TagFields.Key {
    switch self {
    case .brand: .brand
    case .rn: .rn
    case .size: .size
    case .materials: .materials
    case .country: .country
    }
  }
}

extension TagFields {
  package subscript(field: TagField) -> String? {
    get { self[key: field.key] }
    set { self[key: field.key] = newValue }
  }
}
