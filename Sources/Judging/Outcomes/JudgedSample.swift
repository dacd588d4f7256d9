import RunRecord
import Statistics
import TagPipeline

/// One row of the table of outcomes: all that is decided about a record, from the pipeline or a phone.
///
/// Metrics, the gate, calibration and the history all read it. Each outcome is `nil` where it cannot be told.
/// It holds no text and no reference, so that a pass over a run's samples costs next to nothing.
package struct JudgedSample: Sendable {
  /// How far an estimate's middle may lie from the sale and still count as near.
  private static let nearError = 0.25

  /// The index of its record in the run.
  package let recordIndex: Int
  /// A number that the photos of one garment share.
  package let group: Int

  /// Whether the sample is correct under the run's outcome.
  package let isCorrect: Bool?
  /// Whether the pipeline claimed what the outcome judges.
  package let makesClaim: Bool
  package let isGarmentRight: Bool?
  package let hasError: Bool
  package let failure: FailureCause?
  package let state: Appraisal.State?
  package let isBrandListed: Bool?
  package let fields: FieldOutcomes

  package let band: Band?
  /// What the claim earns for each band that it reaches; see `Targets.score(ofClaim:in:)`.
  package let bandScore: Double?
  package let isEligibleForHigh: Bool
  package let match: CompMatch?
  package let priceBasis: PriceBasis?
  /// The share of the kept comps that have the labelled brand and garment family.
  package let compMatchShare: Double?
  package let saleDay: Day?
  /// Whether the answers have columns for the estimate's ends, and for its middle.
  package let givesRange: Bool
  package let givesMiddle: Bool
  private var judgesShownPrice = false

  package let score: Int?
  package let identificationScore: Int?
  package let pricingScore: Int?
  package let compCount: Int?

  package let estimate: PriceRange?
  package let shownPrice: PriceRange?
  /// What the terms' rules would have shown of the estimate, in this band.
  private let priceShownByRules: PriceRange?
  private let plainAnswer: PriceRange?
  package let salePrice: Double?
  /// `nil` where the terms have no light.
  package let purchase: Purchase?
  package let instrumentation: Instrumentation?

  package init(_ record: SampleRecord, recordIndex: Int, group: Int, terms: JudgingTerms) {
    let outcome = terms.outcome
    self.recordIndex = recordIndex
    self.group = group

    fields = FieldOutcomes(record)
    let claimsBrand = fields.isClaimed(.brand)
    isCorrect = record.isCorrect(under: outcome)
    makesClaim = (outcome == .price || claimsBrand) && (outcome == .brand || record.estimate != nil)
    isGarmentRight = record.isGarmentRight
    hasError = record.error != nil
    failure = record.failure
    state = record.state
    isBrandListed = record.isBrandListed

    band = record.band
    if let band, let isCorrect {
      bandScore = makesClaim ? terms.targets.score(ofClaim: isCorrect, in: band) : 0
    } else {
      bandScore = nil
    }
    isEligibleForHigh = record.isEligibleForHigh
    score = record.score
    identificationScore = record.identificationScore
    pricingScore = record.pricingScore

    estimate = record.estimate
    shownPrice = record.shownPrice
    salePrice = record.salePrice
    compCount = record.compCount
    match = record.match
    priceBasis = record.priceBasis
    compMatchShare = record.compMatchShare
    saleDay = record.saleDay
    givesRange = record.omitted?.range != true
    givesMiddle = record.omitted?.middle != true
    priceShownByRules = record.estimate.flatMap { terms.display.shown($0, in: record.band ?? .high) }
    plainAnswer = terms.plainAnswer
    purchase = terms.shopper.map { Purchase(record, rules: $0) }

    instrumentation = record.instrumentation
  }

  /// The sample judged by the price that the shopper saw, rather than by its estimate.
  package var asShown: JudgedSample {
    var sample = self
    sample.judgesShownPrice = true
    return sample
  }

  /// Whether a brand was claimed and is right.
  package var isBrandCorrect: Bool? { fields.isRight(.brand).map { $0 && fields.isClaimed(.brand) } }

  /// Whether the answers have any column for a price.
  package var givesPrice: Bool { givesRange || givesMiddle }

  /// Whether a sample with a sale has a price to judge.
  package var isPriced: Bool? { givesPrice && salePrice != nil ? price != nil : nil }

  /// The estimate and the sale, when there are both.
  package var price: (range: PriceRange, sale: Double)? {
    guard givesPrice, let sale = salePrice, sale > 0 else { return nil }
    guard let range = judgesShownPrice ? shownPrice : estimate else { return nil }
    return (range, sale)
  }

  /// (middle − sale) / sale.
  package var priceError: Double? {
    guard givesMiddle, let sale = price?.sale, let middle = estimate?.middle else { return nil }
    return (middle - sale) / sale
  }

  /// Whether the middle misses the sale by at most this share of it.
  package func isPrice(within error: Double) -> Bool? {
    priceError.map { abs($0) <= error + Rounding.allowance }
  }

  package var isPriceNear: Bool? { isPrice(within: Self.nearError) }

  package var isPriceOver: Bool? { priceError.map { $0 > Self.nearError + Rounding.allowance } }

  package var isSaleInRange: Bool? { rangedPrice.map { $0.range.contains($0.sale) } }

  package var rangeWidth: Double? { rangedPrice?.range.width }

  package var rangeScore: Double? { rangedPrice.map { $0.range.score(for: $0.sale) } }

  /// How far the middle lies from the sale, in logarithms.
  package var logError: Double? {
    priceError == nil ? nil : price.map { $0.range.distance(ofMiddleFrom: $0.sale) }
  }

  /// The range score of the plain answer, which stands in where there is no price.
  package var plainRangeScore: Double? { givesRange ? plainPrice.map { $0.range.score(for: $0.sale) } : nil }

  /// Likewise its log error.
  package var plainLogError: Double? {
    givesMiddle ? plainPrice.map { $0.range.distance(ofMiddleFrom: $0.sale) } : nil
  }

  /// What the range that was shown adds to the range score of the one that the terms' rules would show.
  package var displayCost: Double? {
    guard givesRange, let (plain, sale) = plainPrice else { return nil }
    return (shownPrice ?? plain).score(for: sale) - (priceShownByRules ?? plain).score(for: sale)
  }

  private var plainPrice: (range: PriceRange, sale: Double)? {
    guard let plainAnswer, let salePrice, salePrice > 0 else { return nil }
    return (plainAnswer, salePrice)
  }

  private var rangedPrice: (range: PriceRange, sale: Double)? { givesRange ? price : nil }
}
