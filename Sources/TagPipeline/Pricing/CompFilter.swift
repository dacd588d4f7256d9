/// Decides which of a query's listings an estimate may use.
struct CompFilter {
  typealias Listing = CompIndex.Listing

  var settings: CompSettings
  var basis: PriceBasis
  var asOf: Day?
  var ownPositions: [Int32]

  /// The listings kept, still in rising order of price; `drop` hears of each of the others.
  func apply(to listings: [Listing], drop: (Listing, CompExclusion) -> Void) -> ArraySlice<Listing> {
    var kept = listings.filter { listing in
      guard let exclusion = exclusion(of: listing) else { return true }
      drop(listing, exclusion)
      return false
    }[...]
    guard !kept.isEmpty else { return kept }

    let ceiling = settings.maximumMedianMultiple * kept.price(atQuantile: 0.5)
    kept = kept.keeping(pricesFrom: 0, to: ceiling) { drop($0, .tooDear) }
    guard !kept.isEmpty else { return kept }

    let (lower, upper) = (kept.price(atQuantile: 0.25), kept.price(atQuantile: 0.75))
    let reach = settings.outlierFence * (upper - lower)
    return kept.keeping(pricesFrom: lower - reach, to: upper + reach) { drop($0, .outlier) }
  }

  func age(of listing: Listing) -> Int? {
    guard let date = listing.date, let asOf else { return nil }
    return date.distance(to: asOf)
  }

  private func exclusion(of listing: Listing) -> CompExclusion? {
    if ownPositions.contains(listing.position) { return .ownListing }
    if let age = age(of: listing), age < 0 || age > settings.maximumAgeDays { return .outOfDate }
    if basis != .combined, listing.isSold != (basis == .sold) { return .otherBasis }
    return listing.exclusion
  }
}

extension ArraySlice<CompIndex.Listing> {
  /// The linearly interpolated quantile of sorted listings, of which there must be some.
  func price(atQuantile quantile: Double) -> Double {
    let rank = quantile * Double(count - 1)
    let (below, above) = (self[startIndex + Int(rank)].price, self[startIndex + Int(rank.rounded(.up))].price)
    return below + (above - below) * (rank - rank.rounded(.down))
  }

  /// Ends are kept, also where cents in binary fall a hair outside.
  fileprivate func keeping(pricesFrom low: Double, to high: Double, drop: (Element) -> Void) -> Self {
    var kept = self
    while let first = kept.first, first.price < low * (1 - .slack) { drop(kept.removeFirst()) }
    while let last = kept.last, last.price > high * (1 + .slack) { drop(kept.removeLast()) }
    return kept
  }
}
