/// All that an estimate depends on, so that equal queries can share one answer.
package struct PriceQuery: Hashable, Sendable {
  /// The brand's canonical key.
  var brand: String?
  var tier: Int?
  var style: Words?
  /// A garment that a person named, which matches comps of that very garment.
  var garment: Garment?
  /// A garment that a model saw, which matches comps of its whole family. It replaces `garment`.
  var family: GarmentFamily?
  var size: SizeStep?
  var condition: Condition?
  var listingID: String?
  var asOf: Day?

  var traits: Listing.Traits { Listing.Traits(condition: condition, size: size) }

  /// Whether the query can only be asked by one item.
  package var isUnique: Bool { listingID != nil }
}
