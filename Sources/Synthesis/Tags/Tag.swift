import TagPipeline

/// What one tag says, and the labels that follow from exactly that.
struct Tag: Sendable {
  enum Kind: String {
    /// The brand, usually with size and country.
    case neck
    /// The brand and most other facts on one label.
    case full
    /// A side-seam label: fibres, care and perhaps a number, but no brand.
    case care
    /// Nothing at all.
    case blank
  }

  struct Line {
    enum Role { case brand, size, detail }
    var text: String
    var role = Role.detail
  }

  /// How often a kind of tag prints each fact.
  private struct Shares {
    let size: Double
    let materials: Double
    let number: Double

    static let country = 0.8
    /// Neck tags never print it.
    static let style = 0.65

    static let neck = Shares(size: 0.85, materials: 0.25, number: 0.4)
    static let full = Shares(size: 0.85, materials: 0.9, number: 0.85)
    static let care = Shares(size: 0.3, materials: 0.9, number: 0.85)
  }

  /// The fields that generated tags have labels for. Any other stays unlabelled, since `none` could be untrue.
  static let labelledFields: [TagField] = [.brand, .rn, .size, .materials, .country]

  let kind: Kind
  /// Paragraphs, from the top down.
  private(set) var blocks: [[Line]] = []
  /// The right answers; a field that is absent is not on the tag.
  private(set) var labels: [TagField: String] = [:]
  /// How the tag shows its brand: as `text`, by a `number` alone, or not at all (`no`).
  private(set) var brandVisible = "no"

  var lines: [Line] { blocks.flatMap(\.self) }

  init(_ kind: Kind, of wording: TagWording, dice: Dice) {
    self.kind = kind
    let shares: Shares
    switch kind {
    case .neck: shares = .neck
    case .full: shares = .full
    case .care: shares = .care
    case .blank: return
    }

    let item = wording.item
    if kind != .care {
      add(wording.brand(dice), as: .brand, showing: .brand, item.maker.entry.brand)
      brandVisible = "text"
    }
    if dice.chance(shares.size) {
      add([dice.pick(item.size.printings)], as: .size, showing: .size, item.size.label)
    }
    if dice.chance(shares.materials) {
      add(wording.materials(dice, brief: kind != .care), showing: .materials, wording.blend.label)
    }
    if dice.chance(Shares.country) { add(wording.country(dice), showing: .country, wording.origin.label) }
    if let number = wording.number, dice.chance(shares.number) {
      add(wording.numbers(dice), showing: .rn, number.digits)
      if kind == .care {
        labels[.brand] = item.maker.entry.brand
        brandVisible = "number"
      }
    }
    if kind != .neck, dice.chance(Shares.style) { blocks.append([Line(text: "STYLE \(item.product.style)")]) }
    if kind == .care { blocks.append(wording.care(dice).map { Line(text: $0) }) }
  }

  private mutating func add(
    _ texts: [String], as role: Line.Role = .detail, showing field: TagField, _ label: String
  ) {
    blocks.append(texts.map { Line(text: $0, role: role) })
    labels[field] = label
  }
}
