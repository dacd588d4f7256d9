/// The comps, read once and filed by brand, each list in rising order of price.
///
/// The lists by garment, by style and by id are made when they are first asked for.
struct CompIndex: Sendable {
  /// The listings of one brand, or of all, by the number of their garment or of its family.
  private typealias Shelf = [Int32: [Listing]]

  private static let rememberedListings = 2_000_000
  /// The titles of a shorter list are searched one by one, which saves the room of an index.
  private static let shortestIndexedList = 128

  let comps: [Comp]
  let newestDate: Day?
  /// The comps' distinct conditions and sizes.
  let traits: [Listing.Traits]
  private let catalog: Catalog
  private let brands: Numbering<String>
  private let garments: Numbering<Garment>
  private let families: Numbering<GarmentFamily>
  /// By a family's number.
  private let wears: [Wear?]

  // By index in `comps`.
  private var garmentNumbers: [Int32?] = []
  private var exactGarmentNumbers: [Int32?] = []
  private var familyNumbers: [Int32?] = []
  private var titles: TitleStore

  private var all: [Listing] = []
  /// By the brand's number.
  private var byBrand: [[Listing]] = []
  /// The listings with no brand in their column, and none of the catalog in their title.
  private var unbranded: [Listing] = []

  private let byID = SharedValue<[String: [Listing]]>()
  private let garmentShelves = SharedCache<String?, Shelf>()
  private let familyShelves = SharedCache<String?, Shelf>()
  private let phrases = SharedCache<String?, PhraseIndex>()
  private let unlisted = SharedCache<String, [Listing]>(capacity: rememberedListings) { $0.count }
  private let filtered = SharedCache<CompSelection, [Listing]>(capacity: rememberedListings) { $0.count }

  init(_ comps: [Comp], catalog: Catalog, settings: CompSettings) {
    self.comps = comps
    self.catalog = catalog
    newestDate = comps.lazy.compactMap(\.date).max()

    var reader = CompReader(for: comps, catalog: catalog, settings: settings)
    var brandNumbers: [Int32?] = []
    var openBrands: [Bool] = []
    titles = TitleStore(roomFor: comps)
    all.reserveCapacity(comps.count)
    garmentNumbers.reserveCapacity(comps.count)
    familyNumbers.reserveCapacity(comps.count)
    for (compIndex, comp) in comps.enumerated() {
      let title = comp.typedTitle
      let words = Words(title)
      let description = reader.describe(comp, at: compIndex, title: title, words: words)
      titles.append(words)
      brandNumbers.append(description.brand)
      openBrands.append(description.isBrandOpen)
      garmentNumbers.append(description.garment)
      exactGarmentNumbers.append(description.exactGarment)
      familyNumbers.append(description.family)
      if comp.price.isFinite { all.append(description.listing) }
    }
    traits = reader.traits.values
    brands = reader.brands
    garments = reader.garments
    families = reader.families
    wears = families.values.map(\.wear)

    all.sort(by: Listing.isBefore)
    fileByBrand(numbers: brandNumbers, isOpen: openBrands)
  }

  private mutating func fileByBrand(numbers: [Int32?], isOpen: [Bool]) {
    byBrand = Array(repeating: [], count: brands.values.count)
    for listing in all {
      let compIndex = Int(listing.compIndex)
      if let brand = numbers[compIndex] {
        byBrand[Int(brand)].append(listing)
      } else if isOpen[compIndex] {
        unbranded.append(listing)
      }
    }
    byBrand = byBrand.map(\.withoutSpareRoom)
  }

  func listings(withID id: String?) -> [Listing] {
    guard let id else { return [] }
    return byID.value(make: listingsByID)[id] ?? []
  }

  func listings(_ selection: CompSelection) -> [Listing] {
    switch selection {
    case .brand(let brand, nil):
      listings(of: brand)
    case .brand(let brand, .shoes):
      // Most of what a title leaves unnamed is clothes.
      filtered.value(for: selection) { listings(of: brand).filter { wear(of: $0) == .shoes } }
    case .brand(let brand, .clothes):
      filtered.value(for: selection) { listings(of: brand).filter { wear(of: $0) != .shoes } }
    case .garment(let garment, let brand):
      listings(
        of: brand, numbered: garments[garment], in: [garmentNumbers, exactGarmentNumbers],
        shelves: garmentShelves)
    case .family(let family, let brand):
      listings(of: brand, numbered: families[family], in: [familyNumbers], shelves: familyShelves)
    case .style(let style, let brand, let wanted):
      filtered.value(for: selection) {
        listings(of: brand, titled: style).filter { wanted == nil || (wear(of: $0) ?? wanted) == wanted }
      }
    }
  }

  /// Whether a listing is of this garment or its family; without a garment, every listing is.
  func test(for garment: Garment?, family: GarmentFamily?) -> (Listing) -> Bool {
    guard let garment else { return { _ in true } }
    let garmentNumber = garments[garment] ?? -1
    let familyNumber = family.flatMap { families[$0] } ?? -1
    return { [familyNumbers, garmentNumbers] listing in
      familyNumbers[Int(listing.compIndex)] == familyNumber
        || garmentNumbers[Int(listing.compIndex)] == garmentNumber
    }
  }

  private func wear(of listing: Listing) -> Wear? {
    familyNumbers[Int(listing.compIndex)].flatMap { wears[Int($0)] }
  }

  private func listingsByID() -> [String: [Listing]] {
    var byID: [String: [Listing]] = [:]
    for listing in all {
      if let id = comps[Int(listing.compIndex)].id { byID[id, default: []].append(listing) }
    }
    return byID
  }

  private func listings(of brand: String) -> [Listing] {
    let filed = brands[brand].map { byBrand[Int($0)] } ?? []
    guard !unbranded.isEmpty, catalog.brand(named: brand) == nil else { return filed }
    return unlisted.value(for: brand) { (filed + listings(naming: brand)).sorted(by: Listing.isBefore) }
  }

  /// The listings whose titles name a brand that the catalog lacks, read as if the name had been learned.
  private func listings(naming brand: String) -> [Listing] {
    let reader = TitleReader(catalog: Catalog(rows: [], learnedNames: [brand]))
    let spelling = phraseIndex(of: unbranded, brand: nil).listings(spelling: brand)
    return spelling.filter { reader.brand(in: TitleText(comps[Int($0.compIndex)].typedTitle)) == brand }
  }

  /// The listings of a brand, or of any for `nil`, that have one of the garments' or the families' numbers.
  private func listings(
    of brand: String?, numbered number: Int32?, in columns: [[Int32?]], shelves: SharedCache<String?, Shelf>
  ) -> [Listing] {
    let listings = brand.map(listings(of:)) ?? all
    guard let number, !listings.isEmpty else { return [] }
    let shelf = shelves.value(for: brand) {
      var shelf = Shelf()
      for listing in listings {
        for numbers in columns {
          if let number = numbers[Int(listing.compIndex)] { shelf[number, default: []].append(listing) }
        }
      }
      return shelf.mapValues(\.withoutSpareRoom)
    }
    return shelf[number] ?? []
  }

  private func listings(of brand: String, titled style: Words) -> [Listing] {
    let listings = listings(of: brand)
    guard listings.count >= Self.shortestIndexedList else {
      return listings.filter { style.stand(in: titles[$0]) }
    }
    return phraseIndex(of: listings, brand: brand).listings(holding: style)
  }

  private func phraseIndex(of listings: [Listing], brand: String?) -> PhraseIndex {
    phrases.value(for: brand) { PhraseIndex(listings, titles: titles) }
  }
}
