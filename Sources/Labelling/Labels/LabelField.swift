import Datasets
import Tables
import TagPipeline

/// A label that the page can set. Its raw value is its column's name.
enum LabelField: Hashable, CaseIterable, Sendable {
  case tag(TagField)
  case garment
  case brandVisible
  case price
  case quality

  static let allCases = TagField.allCases.map(tag) + [garment, brandVisible, price, quality]
  /// The columns that the page may write, in the order in which missing ones are added.
  static let columns = LabelColumn.all + [quality.column]

  var tagField: TagField? {
    if case .tag(let field) = self { field } else { nil }
  }

  var column: Column {
    switch self {
    case .tag(let field): LabelColumn.of(field)
    case .garment: LabelColumn.garment
    case .brandVisible: LabelColumn.brandVisible
    case .price: LabelColumn.price
    case .quality: Column("quality")
    }
  }
}

extension LabelField: RawRepresentable, Codable {
  var rawValue: String { column.name }

  init?(rawValue: String) {
    guard let field = Self.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
    self = field
  }
}
