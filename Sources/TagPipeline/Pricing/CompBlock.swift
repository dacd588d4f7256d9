/// The totals of a stretch of a price-ordered list, over the listings that a filter admits.
///
/// Nothing in it depends on the item's size or condition, so one block serves many items.
struct CompBlock: Sendable {
  /// Listings of the same traits, whose weights differ only by their recency.
  struct Group: Sendable {
    var traits: Int32
    var count: Int32
    var recency: Double
    var recencyTimesPrice: Double
  }

  let indices: Range<Int>
  private(set) var count = 0
  private(set) var soldCount = 0
  private(set) var priceSum = 0.0
  /// The sum of the prices' squared distances from their mean.
  private(set) var squares = 0.0
  private(set) var newestSaleAge: Int?
  private(set) var dropped = DropCounts()
  private(set) var groups: [Group] = []

  var meanPrice: Double { count == 0 ? 0 : priceSum / Double(count) }

  /// Roughly the memory that it takes.
  var byteCount: Int { MemoryLayout<Self>.stride + groups.capacity * MemoryLayout<Group>.stride }

  init(of listings: [Listing], at indices: Range<Int>, filter: CompFilter) {
    self.indices = indices
    groups.reserveCapacity(indices.count)
    for listing in listings[indices] {
      if let exclusion = filter.exclusion(of: listing) {
        dropped.add(exclusion)
      } else {
        add(listing, filter: filter)
      }
    }
  }

  /// A list that is not empty, as about √n blocks of √n listings, ready to be used many times.
  static func dividing(_ listings: [Listing], filter: CompFilter) -> [CompBlock] {
    let length = Int(Double(listings.count).squareRoot())
    return stride(from: 0, to: listings.count, by: length).map { start in
      CompBlock(of: listings, at: start..<min(start + length, listings.count), filter: filter).condensed()
    }
  }

  /// This block with one group for each kind of traits.
  private func condensed() -> CompBlock {
    var block = self
    block.groups = []
    var indicesByTraits: [Int32: Int] = [:]
    for group in groups {
      guard let index = indicesByTraits[group.traits] else {
        indicesByTraits[group.traits] = block.groups.count
        block.groups.append(group)
        continue
      }
      block.groups[index].count += group.count
      block.groups[index].recency += group.recency
      block.groups[index].recencyTimesPrice += group.recencyTimesPrice
    }
    return block
  }

  private mutating func add(_ listing: Listing, filter: CompFilter) {
    // Welford's update, which stays accurate when the prices are nearly equal.
    let earlierMean = meanPrice
    count += 1
    priceSum += listing.price
    squares += count == 1 ? 0 : (listing.price - earlierMean) * (listing.price - meanPrice)
    if listing.isSold {
      soldCount += 1
      if let age = filter.age(of: listing) { newestSaleAge = min(age, newestSaleAge ?? age) }
    }
    let recency = filter.recencyWeight(of: listing)
    groups.append(
      Group(traits: listing.traits, count: 1, recency: recency, recencyTimesPrice: recency * listing.price))
  }
}
