/// Decides, one listing at a time, which an estimate may use and how recent each is.
struct CompFilter {
  var basis: PriceBasis
  var asOf: Day?
  var recency: Recency
  /// The item's own listing, which a file may hold several times.
  var own: [Listing] = []

  func exclusion(of listing: Listing) -> CompExclusion? {
    if own.contains(where: { $0.compIndex == listing.compIndex }) { return .ownListing }
    if let age = age(of: listing), age < 0 || age > recency.maximumAge { return .outOfDate }
    switch (basis, listing.isSold) {
    case (.sold, false), (.active, true): return .otherBasis
    default: return listing.exclusion
    }
  }

  func admits(_ listing: Listing) -> Bool { exclusion(of: listing) == nil }

  func age(of listing: Listing) -> Int? {
    guard let day = listing.day, let asOf else { return nil }
    return asOf.daysSinceEpoch - Int(day)
  }

  /// What is left of an admitted listing's weight at its age.
  func recencyWeight(of listing: Listing) -> Double {
    guard let age = age(of: listing) else { return 1 }
    return recency.weight(atAge: age)
  }
}
