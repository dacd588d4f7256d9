/// The brands that the pipeline can name, indexed by their spellings and registered numbers.
public struct Catalog: Sendable {
  /// One entry a brand, in the order in which the brands were first listed.
  public private(set) var entries: [CatalogEntry] = []
  /// The entries as they were given, whose order says which brand a number lists first.
  let rows: [CatalogEntry]
  /// The names that `learning(from:)` added, which are the last of `entries`.
  private(set) var learnedNames: [String] = []
  private(set) var spellings = BrandSpellings()
  private var registrations: [RegisteredNumber: [Registration]] = [:]

  /// A brand's hold on a number.
  struct Registration {
    /// The brand's position in `entries`.
    let entry: Int
    var isConfirmed: Bool
  }

  /// Creates a catalog of these entries alone; several entries of one brand are merged.
  public init(entries: [CatalogEntry]) {
    rows = entries
    for entry in entries { add(entry) }
  }

  init(rows: [CatalogEntry], learnedNames: [String]) {
    self.init(entries: rows)
    for name in learnedNames { learn(name) }
  }

  /// This catalog with more entries: a tier replaces the brand's tier, and all else adds.
  ///
  /// An entry may name its brand by an alias, and may make a whole brand an alias of its own. Two brands that
  /// are both named by new entries stay apart.
  public func adding(_ additions: [CatalogEntry]) -> Catalog {
    let merged =
      learnedNames.isEmpty ? rows(adding: additions) : Catalog(entries: rows).rows(adding: additions)
    return Catalog(rows: merged, learnedNames: learnedNames)
  }

  private func rows(adding additions: [CatalogEntry]) -> [CatalogEntry] {
    let named = Set(additions.map(\.brand.folded))
    func unlistedBrand(named name: String) -> String? {
      brand(named: name).flatMap { named.contains($0.name.folded) ? nil : $0.name }
    }
    var absorbers: [String: String] = [:]
    let additions = additions.map { addition in
      var addition = addition
      addition.brand = unlistedBrand(named: addition.brand) ?? addition.brand
      for alias in addition.aliases.map(\.folded) where unlistedBrand(named: alias)?.folded == alias {
        if alias != addition.brand.folded { absorbers[alias] = addition.brand }
      }
      return addition
    }
    let kept = rows.map { row in
      guard !absorbers.isEmpty, let absorber = absorbers[row.brand.folded] else { return row }
      var row = row
      row.brand = absorber
      row.parent = nil
      if brand(named: absorber) != nil { row.tier = nil }
      return row
    }
    return kept + additions
  }

  /// The brand with this name or alias, whatever its case, accents and punctuation.
  public func brand(named name: String) -> Brand? { spellings.entry(named: name).map(brand(at:)) }

  /// The brands under a number, the first listed first.
  public func brands(registeredTo number: RegisteredNumber) -> [Brand] {
    registrations(of: number).map { brand(at: $0.entry) }
  }

  /// Each folded name and alias, with the folded name of its brand.
  package var aliasTable: [String: String] {
    let names = spellings.lexicon.spellings.filter { $0.value.kind != .productLine }
    return Dictionary(uniqueKeysWithValues: names.map { ($0.key, entries[$0.value.entry].brand.folded) })
  }

  /// Whether two listed brands are one, or labels of one house.
  package func areRelated(_ first: Brand, _ second: Brand) -> Bool {
    guard let first = spellings.entry(named: first.name), let second = spellings.entry(named: second.name)
    else { return false }
    return areRelated(first, second)
  }

  func brand(at entry: Int) -> Brand {
    Brand(name: entries[entry].brand, tier: entries[entry].tier ?? Brand.unknownTier)
  }

  func registrations(of number: RegisteredNumber) -> [Registration] { registrations[number, default: []] }

  func knows(_ number: RegisteredNumber) -> Bool { registrations[number] != nil }

  func parent(of entry: Int) -> Int? { entries[entry].parent.flatMap(spellings.entry(named:)) }

  /// Whether two brands are one, or labels of one house.
  func areRelated(_ first: Int, _ second: Int) -> Bool {
    let firstParent = parent(of: first)
    let secondParent = parent(of: second)
    let isOneHouse = (firstParent ?? first) == (secondParent ?? second)
    return isOneHouse || firstParent == second || secondParent == first
  }

  /// Adds a name at the unknown tier, unless it is a spelling of a brand already.
  mutating func learn(_ name: String) {
    guard spellings.learn(name, of: entries.count) else { return }
    entries.append(CatalogEntry(brand: name))
    learnedNames.append(name)
  }

  private mutating func add(_ row: CatalogEntry) {
    let key = row.brand.foldedBytes
    guard !key.isEmpty else { return }
    let known = spellings.lexicon[key[...]]
    let position = known.flatMap { $0.kind == .name ? $0.entry : nil } ?? entries.count
    if position == entries.count {
      let origin = known.map { entries[$0.entry] }
      entries.append(CatalogEntry(brand: row.brand, tier: origin?.tier, parent: origin?.brand))
      spellings.add(row.brand, as: .name, of: position)
    }
    entries[position].tier = row.tier ?? entries[position].tier
    entries[position].parent = row.parent ?? entries[position].parent
    for alias in row.aliases where spellings.add(alias, as: .alias, of: position) {
      entries[position].aliases.append(alias)
    }
    for line in row.productLines where spellings.add(line, as: .productLine, of: position) {
      entries[position].productLines.append(line)
    }
    for number in row.numbers { register(number, to: position, isConfirmed: true) }
    for number in row.unconfirmedNumbers { register(number, to: position, isConfirmed: false) }
  }

  private mutating func register(_ number: RegisteredNumber, to entry: Int, isConfirmed: Bool) {
    if let index = registrations[number]?.firstIndex(where: { $0.entry == entry }) {
      guard isConfirmed, registrations[number]?[index].isConfirmed == false else { return }
      registrations[number]?[index].isConfirmed = true
      entries[entry].unconfirmedNumbers.removeAll { $0 == number }
    } else {
      registrations[number, default: []].append(Registration(entry: entry, isConfirmed: isConfirmed))
    }
    if isConfirmed {
      entries[entry].numbers.append(number)
    } else {
      entries[entry].unconfirmedNumbers.append(number)
    }
  }
}
