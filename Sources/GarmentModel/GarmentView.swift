/// What the image model makes of one photo.
package struct GarmentView: Hashable, Sendable {
  /// Below this, a photo shows too little of a garment to tell its type.
  private static let leastWholeView = 0.25

  /// For each family, how likely the garment is of it. They add up to one.
  package var probabilities: [String: Double]
  /// How likely the photo shows a whole garment, and not a tag, fabric or a tape measure.
  package var wholeView: Double

  package var showsGarment: Bool { wholeView >= Self.leastWholeView }
}
