import TagPipeline

/// One sample's labels and answers: all that the tables derive from.
///
/// A new property must be optional or `@OrEmpty`, so that earlier runs still open.
package struct SampleRecord: Codable, Hashable, Sendable {
  package var id: String
  /// The sample's index in the whole run, from 0; shards are merged by it.
  package var position: Int
  package var group: String?
  package var split: String?
  /// The sample's value in each slice column, the labelled `brand` and its `tier` among them.
  package var slices: [String: String] = [:]
  package var photoDigest: String?
  /// The phone that observed the sample, if one did.
  package var device: String?
  /// How many photos were observed, where there were several.
  package var photoCount: Int?
  /// The photos that gave their text, the best first, as the dataset names them.
  @OrEmpty package var tagPhotos: [String] = []
  /// The photos that the sample had to do without, each with the cause.
  @OrEmpty package var lostPhotos: [String] = []

  package var labels: [TagField: FieldLabel] = [:]
  /// The sheet's garment, in a run where the pipeline had to find it out.
  package var garmentLabel: String?
  /// The columns whose label is an accepted suggestion, sorted: empty when all were typed, `nil` when unknown.
  package var acceptedLabels: [String]?
  /// What the item sold for.
  package var salePrice: Double?
  package var saleDay: Day?
  /// What the item cost, where the dataset says.
  package var cost: Double?
  /// Whether the brand is printed as text, rather than as a logo or not at all.
  package var isBrandPrinted = true
  /// `true` where the photo shows no sign of the brand: no name, logo or number.
  package var isBrandHidden: Bool?

  /// Why the sample could not be processed; such a sample is wrong on every label, with score 0.
  package var error: String?
  /// The fields claimed.
  package var answers: [TagField: FieldAnswer] = [:]
  package var style: String?
  /// The garment that the pipeline used: the family that a model saw, or else the sheet's.
  package var garment: String?
  /// What two tag photos would have given, where the run took one of several.
  package var withSecondTagPhoto: OtherAnswers?
  package var compCount: Int?
  /// The share of the kept comps that have the labelled brand and garment family.
  package var compMatchShare: Double?
  /// The median price of the kept comps.
  package var compMedian: Double?
  package var state: Appraisal.State?
  package var match: CompMatch?
  package var priceBasis: PriceBasis?
  /// Whether the catalog holds the brand claimed.
  package var isBrandListed: Bool?
  /// The estimate, shown or not, before any low-band widening.
  package var estimate: PriceRange?
  /// The estimate before the calibrated factor and rounding; `nil` for predictions.
  package var rawEstimate: PriceRange?
  /// The price that the shopper saw.
  package var shownPrice: PriceRange?
  /// The percentage of the estimate's comps that sold, where that is known.
  package var sellThrough: Double?
  /// The buy light that the shopper saw. Where there is none, judging works it out from the shown price.
  package var light: Light?
  /// The platform that the light assumed, and the profit that it expected there.
  package var platform: String?
  package var expectedProfit: Double?
  /// The value of each identification signal that was present, by its name.
  package var signals: [String: Double] = [:]
  /// Likewise for the factors of the pricing score.
  @OrEmpty package var pricingFactors: [String: Double] = [:]
  package var identificationScore: Int?
  package var pricingScore: Int?
  /// `nil` only for predictions without scores.
  package var score: Int?
  package var isEligibleForHigh = true
  /// `true` where a prediction said so itself; for any other prediction, the eligibility is a guess.
  package var isEligibilityGiven: Bool?
  /// `nil` only for predictions with neither scores nor bands.
  package var band: Band?
  package var failure: FailureCause?
  /// The registered numbers read, such as "RN 54023", that the catalog lacks.
  package var unknownNumbers: [String]?

  /// What the predictions had no column for, and so is not judged.
  package var omitted: OmittedAnswers?
  package var instrumentation: Instrumentation?

  package init(id: String, position: Int = 0) {
    self.id = id
    self.position = position
  }
}

/// What the pipeline would have answered under another setting.
package struct OtherAnswers: Codable, Hashable, Sendable {
  package var answers: [TagField: FieldAnswer]
  package var band: Band

  package init(answers: [TagField: FieldAnswer], band: Band) {
    self.answers = answers
    self.band = band
  }
}

/// The answers that a predictions file does not give.
package struct OmittedAnswers: Codable, Hashable, Sendable {
  package var fields: [TagField] = []
  /// The low or the high is absent; the estimate's ends are then only stand-ins.
  package var range = false
  /// The middle is absent; the estimate's is then only a stand-in.
  package var middle = false

  package init() {}

  /// Whether no price is given at all.
  package var price: Bool { range && middle }
}

/// What the app saw the shopper do with a result.
package struct Instrumentation: Codable, Hashable, Sendable {
  package var latencyMilliseconds: Double?
  package var saved: Bool?
  package var corrected: Bool?
  package var rescanned: Bool?
  package var sellEntered: Bool?
  /// Whether the shopper rated the result useful.
  package var useful: Bool?

  package init(
    latencyMilliseconds: Double? = nil, saved: Bool? = nil, corrected: Bool? = nil, rescanned: Bool? = nil,
    sellEntered: Bool? = nil, useful: Bool? = nil
  ) {
    self.latencyMilliseconds = latencyMilliseconds
    self.saved = saved
    self.corrected = corrected
    self.rescanned = rescanned
    self.sellEntered = sellEntered
    self.useful = useful
  }
}
