import Tables
import TagPipeline

/// The columns of a labels file.
package enum LabelColumn {
  package static let id = Column("id", or: "sample id, sample, image id, photo id, scan id")
  package static let split = Column("split", or: "subset, partition")
  package static let group = Column("group", or: "group id, garment id")
  package static let image = Column(
    "image",
    or: """
      image path, image file, image filename, image name, tag image, tag photo, photo, photo path, photo file, \
      photo name, filename, file, file path, path, picture, img, photos, images
      """)
  package static let text = Column("text", or: "transcript, ocr text, tag text, ocr")
  package static let itemImage = Column("item_image", or: "item photo, garment image, garment photo")
  package static let garment = Column("garment", or: "garment type, item type, product type")
  package static let style = Column("style", or: "style name, style number, style no")
  package static let condition = Column("condition", or: "item condition")
  package static let garmentScore = Column("garment_score", or: "garment confidence")
  package static let visualScore = Column("visual_score", or: "visual confidence")
  package static let listingID = Column("listing_id", or: "comp id")
  package static let asOf = Column("as_of", or: "as of date")
  package static let price = Column("price", or: salePriceNames)
  package static let brandVisible = Column("brand_visible")
  package static let accepted = Column("accepted")

  /// Comps and marketplace reports have these two columns as well.
  static let brand = of(.brand)
  static let size = of(.size)
  static let salePriceNames =
    "sold price, sale price, sold for, price sold, selling price, final price, price usd"

  private static let otherNamesOfFields: [TagField: String] = [
    .brand: "brand name, true brand, label brand, designer, make",
    .rn: "rn number, rn no, rn num, registered number, label rn",
    .size: "tag size, label size",
    .materials:
      "material, fabric, fabric content, fiber content, fibre content, composition, label materials",
    .country: "country of origin, made in, origin, coo, label country",
  ]
  private static let fieldColumns = Dictionary(
    uniqueKeysWithValues: TagField.allCases.map { ($0, column(for: $0)) })

  package static let all =
    [
      id, split, group, image, text, itemImage, garment, style, condition, garmentScore, visualScore,
      listingID, asOf,
    ]
    + TagField.allCases.map(of) + [price, .currency, brandVisible, .synthetic, accepted]

  package static func of(_ field: TagField) -> Column { fieldColumns[field] ?? column(for: field) }

  private static func column(for field: TagField) -> Column {
    Column(field.rawValue, or: otherNamesOfFields[field] ?? "label \(field.rawValue)")
  }
}
