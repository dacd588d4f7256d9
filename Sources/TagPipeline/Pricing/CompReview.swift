/// What the kept comps of an estimate were like, for whoever knows what the item really is.
package struct CompReview: Sendable {
  /// The share that have the item's brand and garment family; `nil` for an item of no known brand.
  package var matchShare: Double?
  package var medianPrice: Double
}

/// What an item really is. Only the harness knows that, and no estimate depends on it.
package struct TrueItem: Hashable, Sendable {
  /// The canonical keys of the brands that count as right.
  let brands: [String]
  let garment: Garment?
  let family: GarmentFamily?

  package init(brands: [String], garment: String?, catalog: Catalog) {
    self.brands = Set(brands.map { catalog.key(ofBrand: $0) }).sorted()
    self.garment = garment.flatMap(Garment.init(named:))
    family = garment.flatMap(GarmentFamily.init(label:))
  }
}

extension CompIndex {
  /// In rising order, the indices in a pool's list of the admitted listings that are of the item's kind.
  func indices(like item: TrueItem, in listings: [Listing], ofBrand brand: String?, filter: CompFilter)
    -> [Int]
  {
    let isOfKind = test(for: item.garment, family: item.family)
    if let brand, item.brands.contains(brand) {
      return listings.indices.filter { filter.admits(listings[$0]) && isOfKind(listings[$0]) }
    }
    return item.brands.flatMap { self.listings(.brand($0)) }.compactMap { listing in
      filter.admits(listing) && isOfKind(listing) ? listings.index(of: listing) : nil
    }.sorted()
  }
}
