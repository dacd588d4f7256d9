/// Prices an item from the first query and basis that keep enough comps.
final class Estimator: Sendable {
  /// All that decides which listings are admitted, apart from the item's own listing.
  private struct PoolKey: Hashable, Sendable {
    var selection: CompSelection
    var basis: PriceBasis
    var asOf: Day?
  }

  private struct TieKey: Hashable, Sendable {
    var pool: PoolKey
    var item: Listing.Traits
    var tie: WeightedPool.Tie
  }

  private struct MatchKey: Hashable, Sendable {
    var pool: PoolKey
    var item: TrueItem
  }

  /// A shorter list is one block, totalled afresh for each item.
  private static let shortestDividedList = 256
  private static let rememberedPoolBytes = 128 << 20
  private static let rememberedLikenesses = 1_000_000
  private static let rememberedIndices = 4_000_000
  private static let rememberedTies = 50_000

  let index: CompIndex
  private let config: PipelineConfig
  private let recency: Recency
  private let hasActiveListings: Bool
  private let longPools = SharedCache<PoolKey, KeptComps>(
    capacity: rememberedPoolBytes, size: { $0.byteCount })
  private let likenesses = SharedCache<Listing.Traits, [Likeness]>(
    capacity: rememberedLikenesses, size: { $0.count })
  private let tieWeights = SharedCache<TieKey, Double>(capacity: rememberedTies)
  private let matchingIndices = SharedCache<MatchKey, [Int]>(
    capacity: rememberedIndices, size: { $0.count + 16 })

  convenience init(comps: [Comp], catalog: Catalog, config: PipelineConfig) {
    self.init(index: CompIndex(comps, catalog: catalog, settings: config.comps), config: config)
  }

  init(index: CompIndex, config: PipelineConfig) {
    self.index = index
    self.config = config
    recency = Recency(config.comps)
    hasActiveListings = index.comps.contains { $0.status == .active }
  }

  func estimate(for query: PriceQuery) -> PriceEstimate? {
    let enough = max(config.estimate.minimumComps, 1)
    for match in CompMatch.allCases {
      guard let selection = query.selection(for: match) else { continue }
      let listings = index.listings(selection)
      guard listings.count >= enough else { continue }
      for basis in PriceBasis.allCases {
        let key = PoolKey(selection: selection, basis: basis, asOf: day(of: query))
        let kept = kept(of: listings, key: key, for: query)
        if kept.pool.count >= enough { return estimate(from: kept, key: key, match: match, for: query) }
      }
    }
    return nil
  }

  /// The comps behind an estimate, in rising order of price.
  ///
  /// Without an estimate, they are those of the closest query that found any.
  /// Of more than `limit` comps, an even spread is given.
  func uses(for query: PriceQuery, estimate: PriceEstimate?, limit: Int = .max) -> [CompUse] {
    let matches = estimate.map { [$0.match] } ?? CompMatch.allCases
    let selections = matches.compactMap(query.selection(for:))
    guard let selection = selections.first(where: { !index.listings($0).isEmpty }) else { return [] }
    let key = PoolKey(selection: selection, basis: estimate?.basis ?? .combined, asOf: day(of: query))
    let kept = kept(of: index.listings(selection), key: key, for: query)
    let weighted = weigh(kept.pool, for: query.traits)
    return kept.indices(limit: max(limit, 0)).map { listingIndex in
      let listing = kept.pool.listings[listingIndex]
      let exclusion = kept.exclusion(at: listingIndex)
      return CompUse(
        comp: index.comps[Int(listing.compIndex)],
        weight: exclusion == nil ? weighted.weight(of: listing) : nil, exclusion: exclusion)
    }
  }

  /// Holds the comps that an estimate kept against what the item really is.
  func review(_ estimate: PriceEstimate, for query: PriceQuery, against item: TrueItem) -> CompReview? {
    guard let selection = query.selection(for: estimate.match) else { return nil }
    let key = PoolKey(selection: selection, basis: estimate.basis, asOf: day(of: query))
    let pool = kept(of: index.listings(selection), key: key, for: query).pool
    guard pool.count > 0 else { return nil }
    var review = CompReview(medianPrice: pool.price(atQuantile: 0.5))
    guard !item.brands.isEmpty else { return review }

    // Items share the indices, so each one's own listing is taken out afterwards.
    let indices = matchingIndices.value(for: MatchKey(pool: key, item: item)) {
      index.indices(
        like: item, in: pool.listings, ofBrand: estimate.match == .category ? nil : query.brand,
        filter: CompFilter(basis: key.basis, asOf: key.asOf, recency: recency))
    }
    func count(within range: Range<Int>) -> Int {
      indices.partitioningIndex { $0 >= range.upperBound }
        - indices.partitioningIndex { $0 >= range.lowerBound }
    }
    let own = pool.filter.own.compactMap(pool.listings.index(of:)).filter(pool.indices.contains)
    let matching = count(within: pool.indices) - own.reduce(0) { $0 + count(within: $1..<$1 + 1) }
    review.matchShare = Double(matching) / Double(pool.count)
    return review
  }

  /// `nil` for undated comps: the day makes no difference to them, and so must not keep items from sharing.
  private func day(of query: PriceQuery) -> Day? { index.newestDate.map { query.asOf ?? $0 } }

  private func kept(of listings: [Listing], key: PoolKey, for query: PriceQuery) -> KeptComps {
    let filter = CompFilter(basis: key.basis, asOf: key.asOf, recency: recency)
    let own = index.listings(withID: query.listingID)
    guard listings.count >= Self.shortestDividedList else {
      let block = CompBlock(of: listings, at: listings.indices, filter: filter)
      let pool = CompPool(listings: listings, filter: filter, blocks: [block])
      return KeptComps(of: pool.without(own: own), settings: config.comps)
    }

    let shared = longPools.value(for: key) {
      let pool = CompPool(
        listings: listings, filter: filter, blocks: CompBlock.dividing(listings, filter: filter))
      return KeptComps(of: pool, settings: config.comps)
    }
    return own.isEmpty ? shared : KeptComps(of: shared.admitted.without(own: own), settings: config.comps)
  }

  private func weigh(_ pool: CompPool, for item: Listing.Traits) -> WeightedPool {
    let likenesses = likenesses.value(for: item) {
      index.traits.map { Likeness(of: $0, to: item, config: config) }
    }
    return WeightedPool(pool: pool, likenesses: likenesses)
  }

  private func estimate(from kept: KeptComps, key: PoolKey, match: CompMatch, for query: PriceQuery)
    -> PriceEstimate
  {
    let settings = config.estimate
    let pool = kept.pool
    let weighted = weigh(pool, for: query.traits)
    let rule = settings.ranges.last { $0.fromComps <= pool.count }
    let raw = rawRange(of: weighted, rule: rule) { tie, weigh in
      tieWeights.value(for: TieKey(pool: key, item: query.traits, tie: tie), make: weigh)
    }
    let range = settings.finished(raw, compCount: pool.count)

    let evidence = PricingScoreSettings.Evidence(
      count: pool.count, variation: pool.variation, tier: query.tier, basis: pool.filter.basis,
      newestSaleAge: pool.newestSaleAge, matchQuality: quality(of: match, weighted))
    let factors = config.pricingScore.factors(for: evidence)
    return PriceEstimate(
      range: range, rawRange: raw, match: match, basis: pool.filter.basis, compCount: pool.count,
      soldCount: pool.soldCount, dropped: kept.dropped.byExclusion, isLimited: rule == nil,
      isWide: range.high > settings.wideRangeMultiple * range.low, factors: factors, score: factors.score,
      sellThrough: sellThrough(of: key, for: query))
  }

  /// Counted before outliers are dropped, since a listing that asks too much has still not sold.
  private func sellThrough(of key: PoolKey, for query: PriceQuery) -> Double? {
    guard hasActiveListings else { return nil }
    var key = key
    key.basis = .combined
    let comps = kept(of: index.listings(key.selection), key: key, for: query).admitted
    return 100 * Double(comps.soldCount) / Double(comps.count)
  }

  private func rawRange(
    of weighted: WeightedPool, rule: EstimateSettings.RangeRule?, ties: WeightedPool.TieMemory
  ) -> PriceRange {
    guard let rule else {
      let pool = weighted.pool
      return PriceRange(
        low: pool.price(atQuantile: 0), middle: pool.price(atQuantile: 0.5), high: pool.price(atQuantile: 1))
    }
    let low = weighted.percentile(rule.lowPercentile)
    let high = weighted.percentile(rule.highPercentile)
    let middle = weighted.mean(trimming: rule.trim, ties: ties)
    return PriceRange(low: low, middle: min(max(middle, low), high), high: high)
  }

  private func quality(of match: CompMatch, _ weighted: WeightedPool) -> Double {
    let quality = config.pricingScore.matchQuality
    return switch match {
    case .style: weighted.styleQuality
    case .garment: quality.garment
    case .brand: quality.brand
    case .category: quality.category
    }
  }
}
