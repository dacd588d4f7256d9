import Basics
import TagPipeline

/// A comp, and what tells it from another sale of the same listing.
struct Listing {
  var comp: Comp
  /// eBay's item number, which all its exports share.
  var itemNumber: String?
  /// Used only to find duplicates.
  var order: String?
  /// Whether the sale was cancelled or refunded.
  var isUndone = false
  /// Whether the row is only the refund of a sale in another row, with the amount as its price.
  var isRefund = false
}

/// Why a row or an item gives no comp.
struct Rejection: Error {
  let reason: SkipReason
  /// For a cell that cannot be read. It may quote the cell, which `reason` never does.
  var error: InputError?

  init(_ reason: SkipReason, error: InputError? = nil) {
    self.reason = reason
    self.error = error
  }
}
