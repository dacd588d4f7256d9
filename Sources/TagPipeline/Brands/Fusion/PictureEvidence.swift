/// How well a garment's photos match each name that an image model compared them with.
struct PictureEvidence {
  /// The listed brand that the photos single out.
  struct Favourite {
    let entry: Int
    let lift: Double
    /// By how much its lift exceeds that of every name that is not of its house.
    let lead: Double
  }

  /// How many of the nearest listed names each photo comes with. The last of them is the photo's baseline.
  static let nearestCount = 10

  let settings: VisualMatchSettings
  private let catalog: Catalog
  // The best of any photo, by the brand's key.
  private var matches: [String: Double] = [:]
  private var lifts: [String: Double] = [:]

  /// `nil` if no photo was compared with a listed name.
  init?(_ photos: [PhotoObservation], catalog: Catalog, settings: VisualMatchSettings) {
    self.catalog = catalog
    self.settings = settings
    for photo in photos {
      guard let cosines = photo.brandSimilarities else { continue }
      let own = cosines.mapValues(settings.ends(of: photo.visualModel).match(for:))
      let listed = own.filter { catalog.brand(named: $0.key) != nil }.values.sorted(by: >)
      guard let baseline = listed.prefix(Self.nearestCount).last else { continue }
      for (name, match) in own {
        let key = catalog.key(ofBrand: name)
        matches[key] = max(matches[key] ?? match, match)
        lifts[key] = max(lifts[key] ?? -.infinity, match - baseline)
      }
    }
    guard !matches.isEmpty else { return nil }
  }

  /// The best cosine, with the model's weak end as 0 and its strong end as 1.
  func match(of name: String) -> Double? { matches[catalog.key(ofBrand: name)] }

  /// By how much the name's match exceeds the photo's baseline.
  ///
  /// Any photo of a neck label matches every brand well, and one of a sole none, so the match alone says little.
  func lift(of name: String) -> Double? { lifts[catalog.key(ofBrand: name)] }

  /// `nil` without a rival to compare with.
  var favourite: Favourite? {
    let ranked = lifts.sorted { ($0.value, $1.key) > ($1.value, $0.key) }
      .map { (entry: catalog.spellings.entry(named: $0.key), lift: $0.value) }
    guard let best = ranked.first(where: { $0.entry != nil }), let entry = best.entry,
      let rival = ranked.first(where: { $0.entry.map { !catalog.areRelated($0, entry) } ?? true })
    else { return nil }
    return Favourite(entry: entry, lift: best.lift, lead: best.lift - rival.lift)
  }
}
