import TagPipeline

/// The columns of labels.csv and catalog.csv.
enum Columns {
  typealias List<Row> = [(name: String, cell: (Row) -> String)]

  static func labels(for recipe: Recipe) -> List<SyntheticSample> {
    var columns: List<SyntheticSample> = [("id", { $0.id })]
    switch recipe.form {
    case .photo: columns.append(("image", { DatasetFolder.imagePaths(of: $0).joined(separator: "|") }))
    case .transcript: columns.append(("text", { transcript(of: $0, seed: recipe.seed) }))
    case .observation: break
    }
    columns += [
      ("split", { $0.split }),
      ("group", { $0.group }),
      ("garment", { $0.item.product.garment.name }),
      ("condition", { $0.item.condition.rawValue }),
    ]
    for field in Tag.labelledFields { columns.append((field.rawValue, { $0.label(of: field) ?? "none" })) }
    columns += [
      ("price", { String(Int($0.item.price)) }),
      ("brand_visible", { $0.tag.brandVisible }),
      ("tag_kind", { $0.shots.count == 1 ? $0.tag.kind.rawValue : "neck and care" }),
      ("difficulty", { $0.difficulty.name }),
      ("brand_source", { $0.item.maker.source.rawValue }),
    ]
    guard recipe.form == .photo else { return columns }
    return columns + [
      ("finish", { $0.style.finish.rawValue }),
      ("contrast", { $0.style.isLightOnDark ? "light on dark" : "dark on light" }),
    ]
  }

  static var catalog: List<CatalogEntry> {
    [
      ("brand", { $0.brand }),
      ("tier", { $0.tier.map(String.init) ?? "" }),
      ("rn", { $0.numbers.map(\.digits).joined(separator: "|") }),
    ]
  }

  private static func transcript(of sample: SyntheticSample, seed: Int) -> String {
    sample.tag.transcript(
      misreadRate: sample.difficulty.misreadRate, dice: Dice(seed: seed, for: "text \(sample.id)"))
  }
}
