@_exported import Transcript

/// The app's rules: transcript → tag fields → brand → comps → price range → confidence → band.
///
/// Make one and keep it: the comps are indexed once, and any number of threads may appraise at a time.
///
///     let config = try JSONDecoder().decode(PipelineConfig.self, from: calibrated)
///     let pipeline = Pipeline(comps: sales, config: config)
///     let appraisal = pipeline.appraise(Transcript(text: "PATAGONIA\nRN 51884"))
public struct Pipeline: Sendable {
  public let catalog: Catalog
  public let config: PipelineConfig
  private let interpreter: TagInterpreter
  private let estimator: Estimator

  public init(catalog: Catalog = .builtIn, comps: [Comp] = [], config: PipelineConfig = PipelineConfig()) {
    self.catalog = catalog
    self.config = config
    interpreter = TagInterpreter(catalog: catalog, settings: config.brand)
    estimator = Estimator(comps: comps, catalog: catalog, config: config)
  }

  /// Identifies and prices the item whose tag reads as `transcript`.
  public func appraise(_ transcript: Transcript, item: ItemContext = ItemContext()) -> Appraisal {
    appraise(transcript, item: item, pricing: estimate(for:))
  }

  /// The comps that were considered for an appraisal of `item`, kept or dropped, in rising order of price.
  public func comps(behind appraisal: Appraisal, item: ItemContext = ItemContext()) -> [CompUse] {
    guard appraisal.state != .noText else { return [] }
    return estimator.uses(for: query(for: appraisal.tag, item: item), estimate: appraisal.estimate)
  }

  package func estimate(for query: PriceQuery) -> PriceEstimate? { estimator.estimate(for: query) }

  /// `pricing` stands in for `estimate(for:)`, so that a caller can remember its answers.
  package func appraise(
    _ transcript: Transcript, item: ItemContext, pricing: (PriceQuery) -> PriceEstimate?
  ) -> Appraisal {
    let tag = interpreter.interpret(transcript)
    let hasText = transcript.lines.contains { $0.text.contains { $0.isLetter || $0.isNumber } }
    let estimate = hasText ? pricing(query(for: tag, item: item)) : nil
    let signals = config.identification.signals(of: tag, item: item)
    let identificationScore = signals.score
    let score = min(identificationScore, estimate?.score ?? identificationScore)
    let isEligible =
      config.identification.confirmations(among: signals) >= config.highBand.minimumConfirmingSignals
      && (estimator.index.comps.isEmpty || estimate?.compCount ?? 0 >= config.highBand.minimumComps)
    let band = config.bands.band(for: score, isEligibleForHigh: isEligible)
    let state: Appraisal.State =
      switch estimate?.match {
      case nil: hasText ? .noComps : .noText
      case .category: .categoryOnly
      case .style, .garment, .brand: .priced
      }
    return Appraisal(
      tag: tag, style: item.style ?? tag.style, garment: item.garment, state: state, signals: signals,
      identificationScore: identificationScore, estimate: estimate, score: score,
      isEligibleForHigh: isEligible, band: band,
      shownPrice: estimate.flatMap { config.estimate.shown($0.range, in: band) })
  }

  private func query(for tag: TagInterpretation, item: ItemContext) -> PriceQuery {
    PriceQuery(
      brand: tag.brand.map { TagField.brand.canonical($0.name, catalog: catalog) }, tier: tag.brand?.tier,
      style: (item.style ?? tag.style).map { Words($0) }, garment: item.garment.flatMap(Garment.init(named:)),
      size: tag.size.flatMap(SizeStep.init), condition: item.condition,
      listingID: estimator.index.positions(ofListing: item.listingID).isEmpty ? nil : item.listingID,
      asOf: item.asOf)
  }
}
