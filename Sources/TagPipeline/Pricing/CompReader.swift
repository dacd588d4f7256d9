/// What pricing makes of one comp; the numbers are those of its `CompReader`.
struct CompDescription: Sendable {
  var listing: Listing
  var brand: Int32?
  /// Whether the seller named no brand, so that the title may name one that the catalog lacks.
  var isBrandOpen: Bool
  var garment: Int32?
  /// Where `garment` is a broad category such as "outerwear", the garment in the title.
  var exactGarment: Int32?
  var family: Int32?
}

/// Describes comps from their columns, else from their titles.
///
/// A file has few distinct brands, garments and sizes, so each spelling is worked out once.
struct CompReader {
  /// A brand as a column or a title names it.
  private struct NamedBrand {
    let name: String
    let number: Int32
  }

  private struct NamedGarment {
    var garment: Int32?
    var exactGarment: Int32?
    var family: Int32?
  }

  private struct TraitColumns: Hashable {
    let condition: Condition?
    let size: String?
  }

  /// The brands' canonical keys.
  private(set) var brands = Numbering<String>()
  private(set) var garments = Numbering<Garment>()
  private(set) var families = Numbering<GarmentFamily>()
  private(set) var traits = Numbering<Listing.Traits>()

  private let settings: CompSettings
  private let titles: TitleReader
  private let excludedPhrases: ExcludedPhrases
  private var brandsByColumn: [String: NamedBrand?] = [:]
  private var brandsByName: [String: NamedBrand] = [:]
  private var categories: [String: Category?] = [:]
  private var traitsByColumns: [TraitColumns: Int32] = [:]

  init(for comps: [Comp], catalog: Catalog, settings: CompSettings) {
    self.settings = settings
    titles = TitleReader(catalog: catalog, learnedNames: LearnedNameRecord(of: comps, catalog: catalog))
    excludedPhrases = ExcludedPhrases(settings.excludedWords)
  }

  /// `words` are those of `title`, which is the comp's without its debris.
  mutating func describe(_ comp: Comp, at compIndex: Int, title: String, words: Words) -> CompDescription {
    let given = comp.brand.flatMap { self.brand(inColumn: $0) }
    let brand = brand(given: given, title: title, words: words)
    let garment = garment(inColumn: comp.garment, title: words)
    let hasExcludedWord = excludedPhrases.exclude(title: title, words: words, brand: brand?.name)
    let listing = Listing(
      price: comp.price, compIndex: Int32(compIndex),
      traits: number(of: TraitColumns(condition: comp.condition, size: comp.size)),
      day: comp.date.map { Int32(clamping: $0.daysSinceEpoch) }, isSold: comp.status == .sold,
      exclusion: exclusion(of: comp, hasExcludedWord: hasExcludedWord))
    return CompDescription(
      listing: listing, brand: brand?.number, isBrandOpen: given == nil, garment: garment.garment,
      exactGarment: garment.exactGarment, family: garment.family)
  }

  private mutating func brand(given: NamedBrand?, title: String, words: Words) -> NamedBrand? {
    guard let given else { return titles.brand(in: TitleText(title)).map { brand(named: $0) } }
    guard let name = titles.brand(given: given.name, title: title, words: words) else { return nil }
    return name == given.name ? given : brand(named: name)
  }

  private mutating func brand(inColumn column: String) -> NamedBrand? {
    if let known = brandsByColumn[column] { return known }
    let brand = titles.brand(inColumn: Debris.removed(from: column)).map { self.brand(named: $0) }
    brandsByColumn[column] = .some(brand)
    return brand
  }

  private mutating func brand(named name: String) -> NamedBrand {
    if let known = brandsByName[name] { return known }
    let brand = NamedBrand(
      name: name, number: brands.add(titles.catalog.key(ofBrand: name)))
    brandsByName[name] = brand
    return brand
  }

  private mutating func garment(inColumn column: String?, title: Words) -> NamedGarment {
    guard let category = column.flatMap({ category(named: $0) }) else {
      return number(Garment(inTitle: title), family: GarmentFamily(inTitle: title))
    }
    let (exact, family) = category.narrowed(by: title)
    return number(category.garment, exactly: exact, family: family)
  }

  private mutating func category(named column: String) -> Category? {
    if let known = categories[column] { return known }
    let category = Category(column)
    categories[column] = .some(category)
    return category
  }

  private mutating func number(_ garment: Garment?, exactly exact: Garment? = nil, family: GarmentFamily?)
    -> NamedGarment
  {
    NamedGarment(
      garment: garment.map { garments.add($0) }, exactGarment: exact.map { garments.add($0) },
      family: family.map { families.add($0) })
  }

  private mutating func number(of columns: TraitColumns) -> Int32 {
    if let known = traitsByColumns[columns] { return known }
    let number = traits.add(
      Listing.Traits(condition: columns.condition, size: columns.size.flatMap(SizeStep.init)))
    traitsByColumns[columns] = number
    return number
  }

  private func exclusion(of comp: Comp, hasExcludedWord: Bool) -> CompExclusion? {
    if comp.quantity > settings.maximumQuantity { return .multiple }
    if hasExcludedWord { return .excludedWord }
    return comp.price < settings.minimumPrice ? .tooCheap : nil
  }
}

extension Comp {
  /// The title without what scrapers add to it; empty when there is none.
  var typedTitle: String { title.map(Debris.removed(from:)) ?? "" }
}
