import TagPipeline

extension TagField {
  /// The field's name for people.
  package var title: String { self == .rn ? "RN" : rawValue.prefix(1).uppercased() + rawValue.dropFirst() }

  /// The field's name inside a sentence.
  package var noun: String {
    switch self {
    case .rn: title
    case .materials: "material"
    default: rawValue
    }
  }
}
