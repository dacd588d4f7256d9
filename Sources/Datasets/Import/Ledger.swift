import TagPipeline

/// Lets each listing in once, although exports overlap and describe one sale in different ways.
struct Ledger {
  /// What tells one sale of one listing from all others.
  fileprivate enum Key: Hashable {
    /// `sale` is the order, or failing that the day.
    case named(String, sale: String?)
    case unnamed(Comp, order: String?)
  }

  private var soldItems: Set<String> = []
  private var orderedItems: Set<String> = []
  /// How much of each sale was paid back; an older export may still show it as standing.
  private var refunds: [Key: Double] = [:]
  /// Refunds that name only their order.
  private var refundedOrders: [String?: Double] = [:]
  private var admitted: [Key: Int] = [:]
  private var metInFile: [Key: Int] = [:]
  private var salesByID: [String: Int] = [:]

  init(_ listings: [Listing]) {
    for listing in listings where listing.isUndone {
      if listing.isRefund, listing.comp.id == nil, listing.order != nil {
        refundedOrders[listing.order] = listing.comp.price
      }
      refunds[listing.key] = max(refunds[listing.key] ?? 0, listing.isRefund ? listing.comp.price : .infinity)
    }
    for listing in listings where listing.comp.status == .sold && !listing.isUndone {
      guard let item = listing.itemNumber else { continue }
      soldItems.insert(item)
      if listing.order != nil { orderedItems.insert(item) }
    }
  }

  mutating func startFile() { metInFile = [:] }

  mutating func admit(_ listing: Listing) throws(SkipReason) -> Comp {
    var comp = listing.comp
    let key = listing.key
    let isRefunded =
      (refunds[key] ?? refundedOrders[listing.order]).map {
        StandingColumns.undoes(refund: $0, price: comp.price)
      } ?? false
    guard !listing.isUndone, !isRefunded else { throw .undone }
    if let item = listing.itemNumber {
      if comp.status == .active, soldItems.contains(item) { throw .soldSince }
      if listing.order == nil, orderedItems.contains(item) { throw .duplicate }
    }
    // Without an id, two rows of one file that differ in other columns are two sales.
    let count = comp.id == nil ? metInFile[key, default: 0] + 1 : 1
    metInFile[key] = count
    guard count > admitted[key, default: 0] else { throw .duplicate }
    admitted[key] = count
    // A listing with stock sells more than once, and each sale needs an id of its own.
    if let id = comp.id {
      let sale = salesByID[id, default: 0] + 1
      salesByID[id] = sale
      if sale > 1 { comp.id = "\(id)#\(sale)" }
    }
    return comp
  }
}

extension Listing {
  fileprivate var key: Ledger.Key {
    guard let id = itemNumber ?? comp.id else { return .unnamed(comp, order: order) }
    // Two files may both be numbered from 1, but eBay's item numbers are its own.
    let name = itemNumber != nil || order != nil ? id : "\(id) \(comp.price)"
    return .named(name, sale: order ?? comp.date?.description)
  }
}
