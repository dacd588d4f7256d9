import Tables
import TagPipeline

/// The columns of a labels file.
package enum LabelColumn {
  package static let id = Column("id", or: "sample [id]", "scan id", "image|photo id")
  package static let split = Column("split", or: "subset|partition")
  package static let group = Column("group", or: "group [id]", "garment id")
  package static let image = Column(
    "image", or: "image [tag path file filename name]", "photo [tag path file filename name]",
    "picture|img [tag path file filename name]", "filename", "file [name path]", "path")
  package static let text = Column("text", or: "transcript", "ocr|tag text", "ocr")
  package static let itemImage = Column("item_image", or: "item|garment image|photo")
  package static let garment = Column("garment", or: "garment [type]", "item|product type")
  package static let style = Column("style", or: "style [name]", "style number|no")
  package static let condition = Column("condition", or: "condition [item]")
  package static let garmentScore = Column("garment_score", or: "garment confidence")
  package static let visualScore = Column("visual_score", or: "visual confidence")
  package static let listingID = Column("listing_id", or: "comp id")
  package static let asOf = Column("as_of", or: "as [of date]")
  package static let price = SaleColumn.price
  package static let cost = SaleColumn.cost
  package static let brandVisible = Column("brand_visible")
  package static let accepted = Column("accepted")

  /// Comps and marketplace reports have these two columns as well.
  static let brand = of(.brand)
  static let size = of(.size)

  private static let fieldColumns = Dictionary(
    uniqueKeysWithValues: TagField.allCases.map { ($0, column(for: $0)) })

  package static let all =
    [
      id, split, group, image, text, itemImage, garment, style, condition, garmentScore, visualScore,
      listingID, asOf,
    ]
    + TagField.allCases.map(of) + [price, cost, .currency, brandVisible, .synthetic, accepted]

  package static func of(_ field: TagField) -> Column { fieldColumns[field] ?? column(for: field) }

  private static func column(for field: TagField) -> Column {
    let name = field.rawValue
    return switch field {
    case .brand: Column(name, or: "brand [name true label item]", "designer|make [name]")
    case .rn: Column(name, or: "rn [number no num label]", "registered number")
    case .materials:
      Column(name, or: "material [label]", "fabric [content]", "fiber|fibre content", "composition [fabric]")
    // A bare `Origin` is as often the shop that the garment came from.
    case .country: Column(name, or: "country [origin label]", "made [in]", "coo")
    default: Column(name, or: "\(name) [tag label item]")
    }
  }
}
