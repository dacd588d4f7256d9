import TagPipeline

/// The answer for one sample that was made elsewhere, such as on a phone. `nil` is no claim.
package struct Prediction: Hashable, Sendable {
  /// The row in the predictions file, as a spreadsheet numbers it.
  package var row: Int
  /// Why the sample failed, if it did.
  package var error: String?
  package var answers: [TagField: String] = [:]
  package var style: String?
  package var state: Appraisal.State?
  package var match: CompMatch?
  package var priceBasis: PriceBasis?
  package var compCount: Int?
  package var priceLow: Double?
  package var priceMid: Double?
  package var priceHigh: Double?
  package var isPriceShown: Bool?
  package var identificationScore: Int?
  package var pricingScore: Int?
  package var score: Int?
  package var band: Band?
  package var isEligibleForHigh: Bool?
  package var light: Light?
  /// Where the item is best sold, as the file writes it.
  package var platform: String?
  package var expectedProfit: Double?
  /// The cost that the answer reckoned with.
  package var cost: Double?

  // The app's instrumentation.
  package var latencyMilliseconds: Double?
  package var saved: Bool?
  package var corrected: Bool?
  package var rescanned: Bool?
  package var sellEntered: Bool?
  package var useful: Bool?
}
