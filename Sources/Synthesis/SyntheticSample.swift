import TagPipeline

/// One row of a generated dataset: one or several photos of one garment.
struct SyntheticSample: Sendable {
  /// What one photo shows.
  enum Shot: Sendable {
    case tag(Tag, TagStyle)
    case wholeGarment
    case fabric
  }

  let id: String
  let group: String
  let split: String
  let item: Item
  /// The tag that a shopper would scan.
  let tag: Tag
  let style: TagStyle
  let difficulty: Difficulty
  /// Every photo, that of `tag` among them, in no meaningful order.
  let shots: [Shot]

  /// What any of the photos shows.
  func label(of field: TagField) -> String? {
    for case .tag(let tag, _) in shots {
      if let label = tag.labels[field] { return label }
    }
    return nil
  }

  /// "syn-000001a" for a lone photo, and "syn-g00001-2" for one of several.
  func name(ofShot index: Int) -> String { shots.count == 1 ? id : "\(id)-\(index + 1)" }
}
