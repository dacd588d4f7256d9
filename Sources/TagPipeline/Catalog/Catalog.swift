/// The brands that the pipeline can name, indexed by their spellings and registered numbers.
public struct Catalog: Sendable {
  /// One entry a brand, in the order in which the brands were first listed.
  public private(set) var entries: [CatalogEntry] = []
  private var positions: [String: Int] = [:]
  private var owners: [RegisteredNumber: [Int]] = [:]

  /// Creates a catalog of these entries alone; several entries of one brand are merged.
  public init(entries: [CatalogEntry]) { add(entries) }

  /// This catalog with more entries: a tier replaces the brand's tier, and all else adds.
  public func adding(_ entries: [CatalogEntry]) -> Catalog {
    var catalog = self
    catalog.add(entries)
    return catalog
  }

  /// The brand with this name or alias, whatever its case, accents and punctuation.
  public func brand(named name: String) -> Brand? { positions[name.folded].map(brand(at:)) }

  /// The brand that a listing's title names.
  public func brand(inTitle title: String) -> Brand? {
    let words = title.foldedWords
    for start in words.indices {
      for end in (start..<min(start + 4, words.count)).reversed() {
        if let position = positions[words[start...end].joined()] { return brand(at: position) }
      }
    }
    return nil
  }

  /// The brands under a number, the first listed first.
  public func brands(registeredTo number: RegisteredNumber) -> [Brand] {
    owners[number, default: []].map(brand(at:))
  }

  /// Each folded name and alias, with the folded name of its brand.
  package var aliasTable: [String: String] { positions.mapValues { entries[$0].brand.folded } }

  func brand(at position: Int) -> Brand {
    Brand(name: entries[position].brand, tier: entries[position].tier ?? Brand.unknownTier)
  }

  private mutating func add(_ rows: [CatalogEntry]) {
    for row in rows {
      let position = positions[row.brand.folded] ?? entries.count
      if position == entries.count { entries.append(CatalogEntry(brand: row.brand)) }
      entries[position].tier = row.tier ?? entries[position].tier
      entries[position].aliases += row.aliases
      entries[position].productLines += row.productLines
      entries[position].numbers += row.numbers
      entries[position].unconfirmedNumbers += row.unconfirmedNumbers
      for name in [row.brand] + row.aliases { positions[name.folded] = position }
      for number in row.numbers + row.unconfirmedNumbers { owners[number, default: []].append(position) }
    }
  }
}
