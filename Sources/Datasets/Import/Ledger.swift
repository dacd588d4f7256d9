import TagPipeline

/// Lets each listing in once, although exports overlap and describe one sale in different ways.
struct Ledger {
  /// What tells one sale of one listing from all others.
  fileprivate struct Key: Hashable {
    let listing: String
    /// The order, or failing that the day.
    let sale: String?
  }

  private var soldItems: Set<String> = []
  private var orderedItems: Set<String> = []
  private var seen: Set<Key> = []
  /// An older export still shows a sale that a newer one shows as cancelled.
  private let undone: Set<Key>
  private var salesByID: [String: Int] = [:]

  init(_ listings: [Export.Listing]) {
    undone = Set(listings.filter(\.isUndone).map(\.key))
    for listing in listings where listing.comp.status == .sold && !listing.isUndone {
      guard let item = listing.itemNumber else { continue }
      soldItems.insert(item)
      if listing.order != nil { orderedItems.insert(item) }
    }
  }

  mutating func admit(_ listing: Export.Listing) throws(SkipReason) -> Comp {
    guard !undone.contains(listing.key) else { throw .undone }
    var comp = listing.comp
    if let item = listing.itemNumber {
      if comp.status == .active, soldItems.contains(item) { throw .soldSince }
      if listing.order == nil, orderedItems.contains(item) { throw .duplicate }
    }
    guard seen.insert(listing.key).inserted else { throw .duplicate }
    // A listing with stock sells more than once, and each sale needs an id of its own.
    if let id = comp.id {
      let sale = salesByID[id, default: 0] + 1
      salesByID[id] = sale
      if sale > 1 { comp.id = "\(id)#\(sale)" }
    }
    return comp
  }
}

extension Export.Listing {
  fileprivate var key: Ledger.Key {
    let id = itemNumber ?? comp.id
    return Ledger.Key(
      listing: id ?? "\(comp.title ?? "") \(comp.price)", sale: order ?? comp.date?.description)
  }
}
