/// All that an estimate depends on, so that equal queries can share one answer.
package struct PriceQuery: Hashable, Sendable {
  /// The brand's canonical key.
  var brand: String?
  var tier: Int?
  var style: Words?
  var garment: Garment?
  var size: SizeStep?
  var condition: Condition?
  var listingID: String?
  var asOf: Day?

  /// Whether the query can only be asked by one item.
  package var isUnique: Bool { listingID != nil }
}
