/// A fact that a tag can show and a dataset can label.
public enum TagField: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
  case brand, rn, size, materials, country

  /// The key by which a label and an answer are compared: equal keys mean the same value.
  public func canonical(_ text: String, catalog: Catalog) -> String {
    switch self {
    case .brand: (catalog.brand(named: text)?.name ?? text).folded
    case .rn:
      RegisteredNumber(text).map { $0.register == .rn ? $0.digits : $0.description.folded } ?? text.folded
    case .size: Size.key(for: text)
    case .materials: Blend.key(for: text)
    case .country: Country.key(for: text)
    }
  }
}
