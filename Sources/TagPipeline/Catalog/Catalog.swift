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
    guard !additions.isEmpty else { return self }
    let listed = learnedNames.isEmpty ? self : Catalog(entries: rows)
    return Catalog(rows: listed.rows(adding: additions), learnedNames: learnedNames)
  }

  private func rows(adding additions: [CatalogEntry]) -> [CatalogEntry] {
    let named = Set(additions.map(\.brand.folded))
    /// The name of the brand with this spelling, unless a new entry has that name and so keeps it apart.
    func brandToJoin(_ spelling: String) -> String? {
      guard let name = brand(named: spelling)?.name, !named.contains(name.folded) else { return nil }
      return name
    }

    // By the folded name of each brand that becomes an alias, the brand that takes it over.
    var absorbers: [String: String] = [:]
    let additions = additions.map { addition in
      var addition = addition
      addition.brand = brandToJoin(addition.brand) ?? addition.brand
      for alias in addition.aliases.map(\.folded) where alias != addition.brand.folded {
        let isWholeBrand = brandToJoin(alias)?.folded == alias
        if isWholeBrand { absorbers[alias] = addition.brand }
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

  /// What all the spellings of one brand have in common, whether or not it is listed.
  package func key(ofBrand name: String) -> String { (brand(named: name)?.name ?? name).folded }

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
    guard first != second else { return true }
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
    guard let position = makeEntry(for: row.brand) else { return }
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

  /// The position of the brand's entry, which is added if it is new; `nil` for a blank name.
  private mutating func makeEntry(for brand: String) -> Int? {
    let key = brand.foldedBytes
    guard !key.isEmpty else { return nil }
    let known = spellings.lexicon[key[...]]
    if let known, known.kind == .name { return known.entry }

    // An alias or a product line that gets an entry of its own becomes a house label of its brand.
    let parent = known.map { entries[$0.entry] }
    let position = entries.count
    entries.append(CatalogEntry(brand: brand, tier: parent?.tier, parent: parent?.brand))
    spellings.add(brand, as: .name, of: position)
    return position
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
