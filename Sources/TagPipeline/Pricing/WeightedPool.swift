/// The comps kept, of which there must be some, weighed for one item.
struct WeightedPool {
  /// Some of the comps of one price: the `count` heaviest or lightest at these indices of the list.
  struct Tie: Hashable, Sendable {
    var indices: Range<Int>
    var count: Int
    var isHeaviest: Bool
  }

  /// Gives a tie's weight, from `weigh` or as remembered from an item that differs only in its own listing.
  typealias TieMemory = (Tie, _ weigh: () -> Double) -> Double

  /// A shorter tie is weighed sooner than it is looked up.
  private static let shortestRememberedTie = 32

  /// The sum of some listings' weights, and of their weights times their prices.
  private struct Totals {
    var weight = 0.0
    var value = 0.0

    mutating func add(_ other: Totals) {
      weight += other.weight
      value += other.value
    }
  }

  let pool: CompPool
  /// By the number of a listing's traits.
  private let likenesses: [Likeness]
  /// By the index of a block in the pool.
  private var blockTotals: [Totals] = []

  init(pool: CompPool, likenesses: [Likeness]) {
    self.pool = pool
    self.likenesses = likenesses
    blockTotals = pool.blocks.map(totals(of:))
  }

  func weight(of listing: Listing) -> Double {
    likenesses[Int(listing.traits)].weigh(pool.filter.recencyWeight(of: listing))
  }

  /// The mean quality of the comps as matches of the item's style.
  var styleQuality: Double {
    var total = 0.0
    for block in pool.blocks {
      for group in block.groups { total += Double(group.count) * likenesses[Int(group.traits)].styleQuality }
    }
    return total / Double(pool.count)
  }

  /// The lowest price at which the running weight reaches a percentage of the total.
  func percentile(_ percent: Double) -> Double {
    let goal = blockTotals.reduce(0) { $0 + $1.weight } * percent / 100 * (1 - .slack)
    var running = 0.0
    for (index, totals) in blockTotals.enumerated() {
      guard running + totals.weight >= goal else {
        running += totals.weight
        continue
      }
      for listing in pool.listings[pool.blocks[index].indices] where pool.filter.admits(listing) {
        running += weight(of: listing)
        if running >= goal { return listing.price }
      }
    }
    return pool.price(atRank: pool.count - 1)
  }

  /// The weighted mean without `share` of the comps at each end, equal prices in rising order of weight.
  func mean(trimming share: Double, ties: TieMemory) -> Double {
    let asked = share > 0 ? Int(min(share, 1) * Double(pool.count) + .slack) : 0
    let cut = min(asked, (pool.count - 1) / 2)
    let lowest = pool.price(atRank: cut)
    let highest = pool.price(atRank: pool.count - 1 - cut)
    guard lowest < highest else { return lowest }

    // Only at the two prices where a cut falls does it matter which comps go.
    let lowIndices = indices(pricedAt: lowest)
    let highIndices = indices(pricedAt: highest)
    let keptLow = pool.count(before: lowIndices.upperBound) - cut
    let keptHigh = pool.count - cut - pool.count(before: highIndices.lowerBound)
    let lowWeight = weight(of: Tie(indices: lowIndices, count: keptLow, isHeaviest: true), ties: ties)
    let highWeight = weight(of: Tie(indices: highIndices, count: keptHigh, isHeaviest: false), ties: ties)

    var kept = Totals(weight: lowWeight + highWeight, value: lowWeight * lowest + highWeight * highest)
    let between = lowIndices.upperBound..<highIndices.lowerBound
    for index in pool.blocks.indices {
      let indices = pool.blocks[index].indices
      if indices.clamped(to: between) == indices {
        kept.add(blockTotals[index])
      } else if let part = pool.part(of: pool.blocks[index], within: between) {
        kept.add(totals(of: part))
      }
    }
    return kept.value / kept.weight
  }

  private func totals(of block: CompBlock) -> Totals {
    var totals = Totals()
    for group in block.groups {
      let likeness = likenesses[Int(group.traits)]
      totals.weight += likeness.weigh(group.recency)
      totals.value += likeness.weigh(group.recencyTimesPrice)
    }
    return totals
  }

  private func indices(pricedAt price: Double) -> Range<Int> {
    pool.listings.partitioningIndex {
      $0.price >= price
    }..<pool.listings.partitioningIndex { $0.price > price }
  }

  private func weight(of tie: Tie, ties: TieMemory) -> Double {
    func weigh() -> Double {
      let weights = pool.listings[tie.indices].compactMap { pool.filter.admits($0) ? weight(of: $0) : nil }
      return tie.isHeaviest ? weights.sum(of: tie.count, firstIn: >) : weights.sum(of: tie.count, firstIn: <)
    }
    let price = pool.listings[tie.indices.lowerBound].price
    let isShared = !pool.filter.own.contains { $0.price == price }
    return isShared && tie.indices.count >= Self.shortestRememberedTie ? ties(tie, weigh) : weigh()
  }
}

extension [Double] {
  /// The sum of the `wanted` values that would come first if sorted, found by quickselect.
  fileprivate func sum(of wanted: Int, firstIn isBefore: (Double, Double) -> Bool) -> Double {
    var values = self
    var undecided = values.indices
    while undecided.lowerBound < wanted, wanted < undecided.upperBound {
      let pivot = values[(undecided.lowerBound + undecided.upperBound) / 2]
      let laterStart = values[undecided].partition { isBefore(pivot, $0) }
      let equalStart = values[undecided.lowerBound..<laterStart].partition { $0 == pivot }
      undecided = wanted <= equalStart ? undecided.lowerBound..<equalStart : laterStart..<undecided.upperBound
    }
    return values.prefix(wanted).reduce(0, +)
  }
}
