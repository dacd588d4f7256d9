import Tables

/// Whether a row's price was paid for one item. Where columns disagree, the later case wins.
enum Standing: Comparable {
  case sold
  case active
  /// Neither sold nor for sale: a draft, an expired listing, a payout.
  case noSale
  /// Sold for less than the price shown.
  case negotiated
  case bundled
  /// Cancelled or refunded.
  case undone

  /// The standing that the words of a status name, such as "Sold out" or "Cancelled by buyer".
  init?(status text: String) {
    let status = Header(text)
    let isNegated = status.mentions("not no non never")
    if status.mentions("cancel refund returned void chargeback failed") {
      self = isNegated || status.mentions("partial partly") ? .sold : .undone
    } else if status.mentions(
      "draft expired inactive delisted unlisted removed donated reserved pending unpaid")
    {
      self = .noSale
    } else if status.mentions("unsold") {
      self = .active
    } else if status.mentions("sold complete paid shipped delivered fulfilled transit shipment") {
      self = isNegated && status.mentions("sold paid complete") ? .active : .sold
    } else if ["active", "listed", "available", "forsale", "onsale", "live", "instock"].contains(status.key) {
      self = .active
    } else if status.key == "notforsale" {
      self = .noSale
    } else {
      return nil
    }
  }

  /// Why a row of this standing is no comp, if it is none.
  var skipReason: SkipReason? {
    switch self {
    case .sold, .active: nil
    case .noSale: .noSale
    case .negotiated: .negotiated
    case .bundled: .bundle
    case .undone: .undone
    }
  }
}
