import Foundation

/// Prices an item from the first query and basis that keep enough comps.
struct Estimator: Sendable {
  private typealias Listing = CompIndex.Listing

  let index: CompIndex
  private let config: PipelineConfig
  private let recencyWeights: [Double]

  init(comps: [Comp], catalog: Catalog, config: PipelineConfig) {
    index = CompIndex(comps, catalog: catalog, settings: config.comps)
    self.config = config
    // The floor keeps a total weight from vanishing under the steepest decay.
    recencyWeights = (0...max(0, config.comps.maximumAgeDays)).map {
      max(exp(-config.comps.recencyDecayRate * Double($0)), 1e-200)
    }
  }

  func estimate(for query: PriceQuery) -> PriceEstimate? {
    for match in CompMatch.allCases {
      let listings = index.listings(match, for: query)
      guard listings.count >= config.estimate.minimumComps else { continue }
      for basis in PriceBasis.allCases {
        let filter = filter(for: query, basis: basis)
        var dropped = DropCounts()
        let kept = filter.apply(to: listings) { dropped.add($1) }
        guard !kept.isEmpty, kept.count >= config.estimate.minimumComps else { continue }
        return estimate(from: kept, dropped: dropped.byExclusion, match: match, query: query, filter: filter)
      }
    }
    return nil
  }

  /// The comps behind an estimate, in rising order of price; without one, those of the closest query that found any.
  func uses(for query: PriceQuery, estimate: PriceEstimate?) -> [CompUse] {
    let matches = estimate.map { [$0.match] } ?? CompMatch.allCases
    let listings = matches.lazy.map { index.listings($0, for: query) }.first { !$0.isEmpty } ?? []
    let filter = filter(for: query, basis: estimate?.basis ?? .combined)
    var exclusions: [Int32: CompExclusion] = [:]
    let kept = filter.apply(to: listings) { exclusions[$0.position] = $1 }
    var weights = weigh(kept, for: query, filter: filter).items.makeIterator()
    return listings.map { listing in
      let exclusion = exclusions[listing.position]
      return CompUse(
        comp: index.comps[Int(listing.position)], weight: exclusion == nil ? weights.next()?.weight : nil,
        exclusion: exclusion)
    }
  }

  private func filter(for query: PriceQuery, basis: PriceBasis) -> CompFilter {
    CompFilter(
      settings: config.comps, basis: basis, asOf: query.asOf ?? index.newestDate,
      ownPositions: index.positions(ofListing: query.listingID))
  }

  private func weigh(_ kept: ArraySlice<Listing>, for query: PriceQuery, filter: CompFilter) -> WeightedPrices
  {
    let (byCondition, bySize) = (config.comps.conditionWeights, config.comps.sizeWeights)
    return WeightedPrices(
      items: kept.map { listing in
        let recency = filter.age(of: listing).map { recencyWeights[$0] } ?? 1
        let condition = byCondition.weight(steps: conditionSteps(from: query, to: listing))
        return (
          listing.price, recency * condition * bySize.weight(steps: sizeSteps(from: query, to: listing))
        )
      })
  }

  private func conditionSteps(from query: PriceQuery, to listing: Listing) -> Int? {
    guard let own = query.condition, let other = listing.condition else { return nil }
    return abs(own.step - other.step)
  }

  private func sizeSteps(from query: PriceQuery, to listing: Listing) -> Int? {
    guard let own = query.size else { return nil }
    return index.sizes[Int(listing.size)]?.steps(to: own)
  }

  private func estimate(
    from kept: ArraySlice<Listing>, dropped: [CompExclusion: Int], match: CompMatch, query: PriceQuery,
    filter: CompFilter
  ) -> PriceEstimate {
    let settings = config.estimate
    let prices = weigh(kept, for: query, filter: filter)
    let rule = settings.ranges.last { $0.fromComps <= kept.count }
    let low = rule.map { prices.percentile($0.lowPercentile) } ?? kept.price(atQuantile: 0)
    let high = rule.map { prices.percentile($0.highPercentile) } ?? kept.price(atQuantile: 1)
    let middle = rule.map { prices.mean(trimming: $0.trim) } ?? kept.price(atQuantile: 0.5)
    let raw = PriceRange(low: low, middle: min(max(middle, low), high), high: high)
    let range = settings.finished(raw, compCount: kept.count)
    let sales = kept.filter { $0.isSold }
    let factors = config.pricingScore.factors(
      for: .init(
        count: kept.count, variation: prices.variation, tier: query.tier, basis: filter.basis,
        newestSaleAge: sales.lazy.compactMap { filter.age(of: $0) }.min(),
        matchQuality: quality(of: match, kept, query)))
    return PriceEstimate(
      range: range, rawRange: raw, match: match, basis: filter.basis, compCount: kept.count,
      soldCount: sales.count, dropped: dropped, isLimited: rule == nil,
      isWide: range.high > settings.wideRangeMultiple * range.low, factors: factors, score: factors.score)
  }

  private func quality(of match: CompMatch, _ kept: ArraySlice<Listing>, _ query: PriceQuery) -> Double {
    let quality = config.pricingScore.matchQuality
    switch match {
    case .garment: return quality.garment
    case .brand: return quality.brand
    case .category: return quality.category
    case .style:
      let total = kept.reduce(0.0) { total, listing in
        guard conditionSteps(from: query, to: listing) == 0 else { return total + quality.style }
        let isSameSize = sizeSteps(from: query, to: listing) == 0
        return total + (isSameSize ? quality.styleConditionAndSize : quality.styleAndCondition)
      }
      return total / Double(kept.count)
    }
  }
}

/// Counts exclusions without hashing each one.
private struct DropCounts {
  private var counts: [(exclusion: CompExclusion, count: Int)] = []

  var byExclusion: [CompExclusion: Int] { Dictionary(uniqueKeysWithValues: counts) }

  mutating func add(_ exclusion: CompExclusion) {
    if let place = counts.firstIndex(where: { $0.exclusion == exclusion }) {
      counts[place].count += 1
    } else {
      counts.append((exclusion, 1))
    }
  }
}
