import TagPipeline

extension TagField {
  private static let originalCount = 5

  /// The fields of version 1.0.0, whose columns and metrics keep their places in the tables.
  package static let original = Array(allCases.prefix(originalCount))

  /// Any later fields, whose columns and metrics go at the end.
  package static let added = Array(allCases.dropFirst(originalCount))

  /// The field's name for people.
  package var title: String { self == .rn ? "RN" : rawValue.prefix(1).uppercased() + rawValue.dropFirst() }
}
