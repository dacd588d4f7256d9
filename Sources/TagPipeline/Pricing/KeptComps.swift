/// What is left of a pool once the prices far from the others are dropped too.
struct KeptComps: Sendable {
  let pool: CompPool
  /// The pool before any price was dropped.
  let admitted: CompPool
  let dropped: DropCounts
  /// The indices of the prices that are not far above the median.
  private let affordableIndices: Range<Int>

  init(of admitted: CompPool, settings: CompSettings) {
    self.admitted = admitted
    let affordable = Self.withoutDear(admitted, multiple: settings.maximumMedianMultiple)
    affordableIndices = affordable.indices
    pool = Self.withoutOutliers(affordable, fence: settings.outlierFence)

    var dropped = admitted.dropped
    dropped.add(.tooDear, count: admitted.count - affordable.count)
    dropped.add(.outlier, count: affordable.count - pool.count)
    self.dropped = dropped
  }

  /// Roughly the memory that it takes.
  var byteCount: Int {
    admitted.blocks.reduce(0) { $0 + $1.byteCount } + pool.blocks.count * MemoryLayout<CompBlock>.stride
  }

  /// Why the listing at this index of the list is not kept, if it is not.
  func exclusion(at index: Int) -> CompExclusion? {
    if let exclusion = pool.filter.exclusion(of: pool.listings[index]) { return exclusion }
    if !affordableIndices.contains(index) { return .tooDear }
    return pool.indices.contains(index) ? nil : .outlier
  }

  /// The indices of at most `limit` listings, evenly spaced in price, with room for a quarter of dropped ones.
  func indices(limit: Int) -> [Int] {
    guard pool.listings.count > limit else { return Array(pool.listings.indices) }
    var kept: [Int] = []
    var dropped: [Int] = []
    let keptStretch = pool.indices
    for index in pool.listings.indices {
      if keptStretch.contains(index), pool.filter.admits(pool.listings[index]) {
        kept.append(index)
      } else {
        dropped.append(index)
      }
    }
    let chosen = kept.evenlySpaced(limit - min(dropped.count, limit / 4))
    return (chosen + dropped.evenlySpaced(limit - chosen.count)).sorted()
  }

  private static func withoutDear(_ pool: CompPool, multiple: Double) -> CompPool {
    guard pool.count > 0 else { return pool }
    return pool.within(low: 0, high: multiple * pool.price(atQuantile: 0.5))
  }

  private static func withoutOutliers(_ pool: CompPool, fence: Double) -> CompPool {
    guard pool.count > 0 else { return pool }
    let lower = pool.price(atQuantile: 0.25)
    let upper = pool.price(atQuantile: 0.75)
    let reach = fence * (upper - lower)
    return pool.within(low: lower - reach, high: upper + reach)
  }
}

extension [Int] {
  fileprivate func evenlySpaced(_ wanted: Int) -> [Int] {
    guard count > wanted else { return self }
    return (0..<wanted).map { self[$0 * (count - 1) / Swift.max(wanted - 1, 1)] }
  }
}
