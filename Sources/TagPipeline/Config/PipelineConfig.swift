/// Every number of the pipeline's rules.
///
/// It decodes from any subset of its keys, and ignores those it does not know, so the `config.json` that
/// `tagbench calibrate` writes loads as it is.
public struct PipelineConfig: Codable, Sendable {
  public var scan = ScanSettings()
  public var legibility = LegibilitySettings()
  public var brand = BrandSettings()
  public var visualMatch = VisualMatchSettings()
  public var identification = IdentificationSettings()
  public var comps = CompSettings()
  public var estimate = EstimateSettings()
  public var pricingScore = PricingScoreSettings()
  public var bands = BandThresholds()
  public var highBand = HighBandSettings()
  public var shopper = ShopperSettings()

  /// The app's defaults.
  public init() {}

  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    try container.overlay(.scan, on: &scan)
    try container.overlay(.legibility, on: &legibility)
    try container.overlay(.brand, on: &brand)
    try container.overlay(.visualMatch, on: &visualMatch)
    try container.overlay(.identification, on: &identification)
    try container.overlay(.comps, on: &comps)
    try container.overlay(.estimate, on: &estimate)
    try container.overlay(.pricingScore, on: &pricingScore)
    try container.overlay(.bands, on: &bands)
    try container.overlay(.highBand, on: &highBand)
    try container.overlay(.shopper, on: &shopper)
    if let broken = requirements.first(where: { !$0.holds }) { throw broken }
  }

  /// Whether both configs read the same tag and brand in any photos.
  package func reads(like other: PipelineConfig) -> Bool {
    brand == other.brand && legibility == other.legibility && visualMatch == other.visualMatch
      && scan.tagPhotos == other.scan.tagPhotos
  }

  /// Whether both configs give the same estimate for any query.
  package func prices(like other: PipelineConfig) -> Bool {
    comps == other.comps && estimate == other.estimate && pricingScore == other.pricingScore
  }

  private var requirements: [SettingRequirement] {
    legibility.requirements + brand.requirements + identification.requirements + comps.requirements
      + estimate.requirements + scan.requirements + visualMatch.requirements
      + pricingScore.requirements + bands.requirements + highBand.requirements + shopper.requirements
  }
}
