/// The listings that a filter admits within a stretch of a price-ordered list.
///
/// It answers from the totals of its blocks, and looks at single listings only in the few blocks where an
/// answer lies. With about √n blocks of √n listings, pricing an item costs √n and not n.
struct CompPool {
  let listings: [Listing]
  let filter: CompFilter
  let blocks: [CompBlock]
  let count: Int

  /// `blocks` must lie side by side, and have been totalled under `filter`.
  init(listings: [Listing], filter: CompFilter, blocks: [CompBlock]) {
    self.listings = listings
    self.filter = filter
    self.blocks = blocks
    count = blocks.reduce(0) { $0 + $1.count }
  }

  var indices: Range<Int> { (blocks.first?.indices.lowerBound ?? 0)..<(blocks.last?.indices.upperBound ?? 0) }

  var soldCount: Int { blocks.reduce(0) { $0 + $1.soldCount } }

  var newestSaleAge: Int? { blocks.lazy.compactMap(\.newestSaleAge).min() }

  /// The listings of the stretch that the filter turned away.
  var dropped: DropCounts { blocks.reduce(into: DropCounts()) { $0.add($1.dropped) } }

  /// The unweighted sample standard deviation of the prices, over their mean.
  var variation: Double {
    guard count > 1 else { return 0 }
    let mean = blocks.reduce(0) { $0 + $1.priceSum } / Double(count)
    let squares = blocks.reduce(0.0) { squares, block in
      let offset = block.meanPrice - mean
      return squares + block.squares + Double(block.count) * offset * offset
    }
    return (squares / Double(count - 1)).squareRoot() / mean
  }

  /// How many of the pool's listings stand before this index of the list.
  func count(before index: Int) -> Int {
    var count = 0
    for block in blocks {
      guard block.indices.upperBound <= index else {
        return count + listings[block.indices.clamped(to: 0..<index)].count(where: filter.admits)
      }
      count += block.count
    }
    return count
  }

  /// The price of the listing that has `rank` cheaper ones before it; the rank must be below `count`.
  func price(atRank rank: Int) -> Double {
    var remaining = rank
    for block in blocks {
      guard remaining < block.count else {
        remaining -= block.count
        continue
      }
      if block.count == block.indices.count { return listings[block.indices.lowerBound + remaining].price }
      for listing in listings[block.indices] where filter.admits(listing) {
        if remaining == 0 { return listing.price }
        remaining -= 1
      }
    }
    preconditionFailure("A pool of \(count) has no rank \(rank).")
  }

  /// The linearly interpolated quantile of a pool that is not empty.
  func price(atQuantile quantile: Double) -> Double {
    let rank = quantile * Double(count - 1)
    let below = price(atRank: Int(rank))
    let above = price(atRank: Int(rank.rounded(.up)))
    return below + (above - below) * (rank - rank.rounded(.down))
  }

  /// The part of the pool from one price to another, ends included even if rounding left them outside.
  func within(low: Double, high: Double) -> CompPool {
    let start = listings.partitioningIndex { !($0.price < low * (1 - .slack)) }
    let end = listings.partitioningIndex { $0.price > high * (1 + .slack) }
    let kept = start..<max(start, end)
    guard indices.clamped(to: kept) != indices else { return self }
    return CompPool(
      listings: listings, filter: filter, blocks: blocks.compactMap { part(of: $0, within: kept) })
  }

  /// What lies of a block within some indices of the list, if anything does.
  func part(of block: CompBlock, within indices: Range<Int>) -> CompBlock? {
    let part = block.indices.clamped(to: indices)
    if part.isEmpty { return nil }
    return part == block.indices ? block : CompBlock(of: listings, at: part, filter: filter)
  }

  /// The pool without the item's own listing.
  func without(own: [Listing]) -> CompPool {
    guard !own.isEmpty else { return self }
    var filter = filter
    filter.own = own
    let ownIndices = own.map { listing in listings.partitioningIndex { !Listing.isBefore($0, listing) } }
    let blocks = blocks.map { block in
      let isAffected = ownIndices.contains(where: block.indices.contains)
      return isAffected ? CompBlock(of: listings, at: block.indices, filter: filter) : block
    }
    return CompPool(listings: listings, filter: filter, blocks: blocks)
  }
}
