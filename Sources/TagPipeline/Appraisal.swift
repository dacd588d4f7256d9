/// The pipeline's answer for one item, with its reasons.
public struct Appraisal: Codable, Hashable, Sendable {
  /// How far the pipeline got, whatever its confidence.
  public enum State: String, CaseIterable, Codable, Sendable {
    case priced
    case categoryOnly = "category_only"
    case noComps = "no_comps"
    case noText = "no_text"
    /// The photo could not be read at all, so the pipeline never ran.
    case error
  }

  /// The brand and the other fields of the tag.
  public var tag: TagInterpretation
  /// The style that comps were sought for: the item's, else the tag's.
  public var style: String?
  public var garment: String?
  /// `true` when `garment` is the family that an image model saw, rather than the caller's word.
  public var isGarmentSeen: Bool?
  public var state: State
  /// The evidence for the brand.
  public var signals: [ScoreFactor]
  public var identificationScore: Int
  public var estimate: PriceEstimate?
  /// The lower of the identification and pricing scores, from 0 to 100.
  public var score: Int
  /// Whether enough signals confirm the brand, and enough comps back the price, for the high band.
  public var isEligibleForHigh: Bool
  public var band: Band
  /// The price that the shopper sees, if any.
  public var shownPrice: PriceRange?
  /// The buy light; `nil` without a shown price.
  public var advice: BuyAdvice?

  /// The answer in the app's words.
  public var card: ResultCard { ResultCard(self) }
}
