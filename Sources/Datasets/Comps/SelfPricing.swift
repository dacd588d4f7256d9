import Basics
import Tables
import TagPipeline

/// Refuses a dataset whose own sales are among the comps, and are not kept out by `listing_id`.
///
/// Many sales have a twin, a comp of the same brand and price, by chance. But chance spreads the number of
/// twins as a mixture of Poisson distributions, and a leak gives every sale exactly one more.
package struct SelfPricing: Sendable {
  /// What a sale shares with its twins, besides the brand and the price.
  private struct Traits: Hashable {
    var garment: String?
    var condition: Condition?
  }

  /// A sample's sale, which the comps could hold.
  private struct Sale {
    var row: Int
    var brand: String
    var price: Double
    var garment: String?
    var condition: Condition?
    var listingID: String?
    var pricingDay: Day?
  }

  private struct TwinnedSale {
    var row: Int
    var twins: Int
    /// Whether a twin's id is the sale's own `listing_id`, renamed.
    var isRenamed: Bool
  }

  /// The distinct sales by their number of twins, up to `mostTwins`.
  private struct Tally {
    var rows = [[Int]](repeating: [], count: mostTwins + 1)

    mutating func add(row: Int, twins: Int) { rows[min(twins, mostTwins)].append(row) }
  }

  /// A file that is there three times gives two twins, and one more count is needed to judge those.
  private static let mostTwins = 4
  /// Sellers do list a few items twice.
  private static let harmlessShare = 0.15
  private static let fewestSuspects = 3
  /// A shorter id is part of others by chance.
  private static let shortestTellingID = 5

  private let pipeline: Pipeline
  private let runDay: Day?

  package init(_ pipeline: Pipeline, runDay: Day?) {
    self.pipeline = pipeline
    self.runDay = runDay
  }

  package func check(_ samples: [Sample], file: String) throws(InputError) {
    let comps = pipeline.allComps
    let areCompsDated = comps.allSatisfy { $0.date != nil }
    // A sale that is priced before its own day cannot meet itself.
    let exposed = samples.compactMap { sample -> Sale? in
      let day = sample.pricingDay(runDay: runDay)
      let isEarlier = sample.saleDay.map { day != $0 } ?? false
      guard let price = sample.price, !(isEarlier && areCompsDated) else { return nil }
      return Sale(
        row: sample.row, brand: sample.labels[.brand] ?? sample.text ?? "", price: price,
        garment: sample.item.garment, condition: sample.item.condition, listingID: sample.item.listingID,
        pricingDay: day)
    }
    guard !exposed.isEmpty, !comps.isEmpty else { return }
    let wanted = Set(exposed.compactMap(\.listingID))
    var ownComps: [String?: Comp] = [:]
    for index in comps.indices where comps[index].id.map(wanted.contains) == true {
      ownComps[comps[index].id] = comps[index]
    }

    func refuse(_ rows: [Int]?, as fault: ([Int]) -> DatasetFault) throws(InputError) {
      guard let rows else { return }
      throw InputError(fault(rows), file: file)
    }
    let listed = exposed.compactMap { sale in ownComps[sale.listingID].map { (sale, $0) } }
    try refuse(suspects(among: listed), as: DatasetFault.ownListingsCopied)
    let unlisted = exposed.filter { ownComps[$0.listingID] == nil }
    try refuse(
      suspects(among: unlisted.filter { $0.listingID != nil }, haveIDs: true),
      as: DatasetFault.ownListingsRenamed)
    try refuse(
      suspects(among: unlisted.filter { $0.listingID == nil }, haveIDs: false),
      as: DatasetFault.ownListingsUnnamed)
  }

  /// The rows whose own listing the comps hold once more.
  private func suspects(among listed: [(sale: Sale, own: Comp)]) -> [Int]? {
    guard !listed.isEmpty else { return nil }
    func content(_ comp: Comp) -> Comp {
      var content = comp
      content.id = nil
      return comp.title == nil ? content : Comp(title: comp.title, price: comp.price, date: comp.date)
    }
    let prices = Set(listed.map(\.own.price))
    var copies = Dictionary(listed.map { (content($0.own), 0) }) { first, _ in first }
    for comp in pipeline.allComps where prices.contains(comp.price) { copies[content(comp)]? += 1 }
    var tally = Tally()
    for (sale, own) in listed {
      if let count = copies.removeValue(forKey: content(own)) { tally.add(row: sale.row, twins: count - 1) }
    }
    return Self.excess(in: tally, isSuspected: listed.allSatisfy { $0.own.title != nil })
  }

  /// The rows with a twin that is their own sale. Garment and condition sharpen the test where both files agree on them.
  private func suspects(among sales: [Sale], haveIDs: Bool) -> [Int]? {
    let brands = Array(Dictionary(grouping: sales) { $0.brand })
    let byBrand = brands.parallelMap { brand, sales in
      let comps = pipeline.comps(ofBrand: brand).filter { $0.status == .sold }
      return (
        broad: twinnedSales(among: sales, in: comps, haveIDs: haveIDs) { _, _ in Traits() },
        sharp: twinnedSales(among: sales, in: comps, haveIDs: haveIDs) {
          Traits(garment: $0?.lowercased(), condition: $1)
        }
      )
    }
    return suspects(among: byBrand.flatMap(\.broad), haveIDs: haveIDs)
      ?? suspects(among: byBrand.flatMap(\.sharp), haveIDs: haveIDs)
  }

  private func suspects(among twinned: [TwinnedSale], haveIDs: Bool) -> [Int]? {
    var tally = Tally()
    for sale in twinned { tally.add(row: sale.row, twins: sale.twins) }
    let renamed = twinned.filter(\.isRenamed).map(\.row)
    return renamed.isEmpty ? Self.excess(in: tally, isSuspected: haveIDs) : renamed.sorted()
  }

  /// One brand's distinct sales, each with its twins.
  private func twinnedSales(
    among sales: [Sale], in comps: [Comp], haveIDs: Bool, traits: (String?, Condition?) -> Traits
  ) -> [TwinnedSale] {
    // The indices of the comps, by their traits and price.
    var shelves: [Traits: [Double: [Int]]] = [:]
    for index in comps.indices {
      let key = traits(comps[index].garment, comps[index].condition)
      shelves[key, default: [:]][comps[index].price, default: []].append(index)
    }
    var counted: [Traits: Set<Double>] = [:]
    return sales.compactMap { sale in
      let key = traits(sale.garment, sale.condition)
      let price = sale.price
      guard counted[key, default: []].insert(price).inserted else { return nil }
      let shelf = shelves[key] ?? [:]
      guard haveIDs || !Self.isOnLadder(price, of: shelf.keys) else { return nil }
      let twins = shelf[price, default: []].filter { twin in
        comps[twin].date.map { $0 <= sale.pricingDay ?? $0 } ?? true
      }
      let isRenamed = twins.contains { Self.isRenaming(comps[$0].id, of: sale.listingID) }
      return TwinnedSale(row: sale.row, twins: twins.count, isRenamed: isRenamed)
    }
  }

  /// Whether one id is the other with something before or after it, as `ebay-123456` is `123456`.
  private static func isRenaming(_ id: String?, of old: String?) -> Bool {
    guard let id, let old else { return false }
    let (short, long) = id.count < old.count ? (id, old) : (old, id)
    guard short.count >= shortestTellingID, let range = long.firstRange(of: short) else { return false }
    return long[..<range.lowerBound].last?.isNumber != true
      && long[range.upperBound...].first?.isNumber != true
  }

  /// Between evenly spaced prices, as in a price list, one twin is just what chance gives.
  private static func isOnLadder(_ price: Double, of prices: some Collection<Double>) -> Bool {
    guard let below = prices.filter({ $0 < price }).max(), let above = prices.filter({ $0 > price }).min()
    else {
      return false
    }
    return abs(above + below - 2 * price) < 0.01
  }

  /// The rows with a number of twins that is too common.
  ///
  /// In any Poisson mixture the shares of k − 1, k and k + 1 obey k·p(k)² ≤ (k + 1)·p(k − 1)·p(k + 1). Each count
  /// is first moved two standard errors in favour of the dataset. With `isSuspected`, a few rows are enough if
  /// every one has exactly one twin.
  private static func excess(in tally: Tally, isSuspected: Bool) -> [Int]? {
    let counts = tally.rows.map { Double($0.count) }
    if isSuspected, tally.rows[1].count >= fewestSuspects, counts[1] == counts.reduce(0, +) {
      return tally.rows[1].sorted()
    }
    func atLeast(_ count: Double) -> Double { max(0, count - 2 * count.squareRoot()) }
    func atMost(_ count: Double) -> Double { count + 2 * count.squareRoot() + 1 }
    let twins = (1..<mostTwins - 1).first { k in
      let found = Double(k) * atLeast(counts[k]) * atLeast(counts[k])
      let allowed = Double(k + 1) * atMost(counts[k - 1]) * atMost(counts[k + 1])
      return found > allowed && counts[k] > harmlessShare * counts[..<k].reduce(0, +)
    }
    return twins.map { tally.rows[$0].sorted() }
  }
}
