@_exported import Transcript

/// The app's rules: photos → tag fields → brand → comps → price range → confidence → band.
///
/// Make one and keep it: the comps are indexed once, and any number of threads may appraise at a time.
///
///     let config = try JSONDecoder().decode(PipelineConfig.self, from: calibrated)
///     let pipeline = Pipeline(comps: sales, config: config)
///     let appraisal = pipeline.appraise(Transcript(text: "PATAGONIA\nRN 51884"))
public struct Pipeline: Sendable {
  /// How many of `brandNames`, the nearest to it, a photo's `brandSimilarities` should hold.
  public static let nearestBrandCount = PictureEvidence.nearestCount

  private static let rememberedSizes = 10_000

  public let catalog: Catalog
  public private(set) var config: PipelineConfig
  private let currency: String
  private var interpreter: TagInterpreter
  private(set) var estimator: Estimator
  /// Whether comps were looked for, even if none were found.
  private var isPricing: Bool
  private var wereActiveListingsSought = false
  private let sizeSteps = SharedCache<String, SizeStep?>(capacity: rememberedSizes)

  /// Without `comps` the pipeline only identifies, and the high band needs none.
  ///
  /// An empty list is a search that found none, which keeps every scan out of the high band.
  /// `currency` is that of the comps' prices. Unless it is `shopper.currency` too, there is no buy light.
  public init(
    catalog: Catalog = .builtIn, comps: [Comp]? = nil, config: PipelineConfig = PipelineConfig(),
    currency: String = "USD"
  ) {
    self.currency = currency
    self.catalog = config.brand.learnFromComps ? catalog.learning(from: comps ?? []) : catalog
    self.config = config
    interpreter = TagInterpreter(catalog: self.catalog, settings: config.brand, legibility: config.legibility)
    estimator = Estimator(comps: comps ?? [], catalog: self.catalog, config: config)
    isPricing = comps != nil
  }

  /// This pipeline with other comps, for an app that fetches them for each scan.
  ///
  /// It learns no names from them, and so costs only their indexing. `includesActive` says whether listings that
  /// are still for sale were sought too, in which case finding none means that everything sells.
  public func pricing(from comps: [Comp], includesActive: Bool = true) -> Pipeline {
    var pipeline = self
    pipeline.estimator = Estimator(comps: comps, catalog: catalog, config: config)
    pipeline.isPricing = true
    pipeline.wereActiveListingsSought = includesActive
    return pipeline
  }

  /// The brands that an image model should compare every photo with. Embed them once.
  public var brandNames: [String] {
    catalog.names(learnedLimit: config.visualMatch.learnedNames, comps: estimator.index.comps)
  }

  /// The few names that the text of a garment's photos suggests, which the image model should compare them with too.
  public func namesToCompare(in photos: [PhotoObservation]) -> [String] {
    identify(photos).fusion.namesToCompare
  }

  /// The names that were weighed for the brand, with their features.
  package func brandCandidates(in photos: [PhotoObservation]) -> [BrandCandidate] {
    identify(photos).fusion.candidates
  }

  /// Identifies and prices the item whose tag reads as `transcript`.
  public func appraise(_ transcript: Transcript, item: ItemContext = ItemContext()) -> Appraisal {
    scan([PhotoObservation(transcript: transcript)], item: item).appraisal
  }

  /// Identifies and prices a garment from what was seen in its photos, whose order does not matter.
  ///
  /// The photos' garment type and image scores are used in place of the item's.
  public func scan(_ photos: [PhotoObservation], item: ItemContext = ItemContext()) -> ScanResult {
    scan(photos, item: item, tagPhotos: config.scan.tagPhotos, pricing: estimate(for:))
  }

  /// The comps that were considered for an appraisal of `item`, kept or dropped, in rising order of price.
  public func comps(behind appraisal: Appraisal, item: ItemContext = ItemContext()) -> [CompUse] {
    comps(behind: appraisal, item: item, limit: .max)
  }

  /// Of more than `limit` comps, an even spread is given.
  package func comps(behind appraisal: Appraisal, item: ItemContext, limit: Int) -> [CompUse] {
    guard appraisal.state != .noText else { return [] }
    var item = item
    item.garment = appraisal.garment
    let query = query(for: appraisal.tag, item: item, isGarmentSeen: appraisal.isGarmentSeen == true)
    return estimator.uses(for: query, estimate: appraisal.estimate, limit: limit)
  }

  package func estimate(for query: PriceQuery) -> PriceEstimate? { estimator.estimate(for: query) }

  /// `pricing` stands in for `estimate(for:)`, so that a caller can remember its answers.
  package func scan(
    _ photos: [PhotoObservation], item: ItemContext, tagPhotos: Int, pricing: (PriceQuery) -> PriceEstimate?
  ) -> ScanResult {
    scan(read(photos, tagPhotos: tagPhotos), item: item, pricing: pricing)
  }

  /// What a garment's photos say, before anything is priced or scored.
  package struct Reading: Sendable {
    fileprivate let photos: [PhotoObservation]
    fileprivate let choice: TagChoice
    fileprivate let visualMatch: Double?
  }

  package func read(_ photos: [PhotoObservation], tagPhotos: Int? = nil) -> Reading {
    let identification = identify(photos)
    let choice = identification.choice(limit: tagPhotos ?? config.scan.tagPhotos)
    return Reading(
      photos: photos, choice: choice, visualMatch: identification.visualMatch(of: choice.tag.brand))
  }

  /// This pipeline under other settings. It shares the catalog and the comps' index, so the settings that those
  /// were made with must not differ: `brand.learnFromComps`, and the comps' excluded words, quantity and least price.
  package func reconfigured(_ other: PipelineConfig) -> Pipeline {
    var pipeline = self
    pipeline.config = other
    pipeline.estimator = Estimator(index: estimator.index, config: other)
    if !other.reads(like: config) {
      pipeline.interpreter = TagInterpreter(
        catalog: catalog, settings: other.brand, legibility: other.legibility)
    }
    return pipeline
  }

  package func scan(_ reading: Reading, item: ItemContext, pricing: (PriceQuery) -> PriceEstimate?)
    -> ScanResult
  {
    let photos = reading.photos
    let choice = reading.choice
    var item = item
    var seenGarment: GarmentFamily?
    if let vote = GarmentVote(photos) {
      let isSure = vote.score.map { $0 >= config.scan.minimumGarmentScore } ?? true
      seenGarment = isSure ? vote.family : nil
      item.garment = seenGarment?.name
      item.garmentScore = vote.score
    } else {
      item.garmentScore = photos.compactMap(\.garmentScore).max() ?? item.garmentScore
    }
    item.visualScore = reading.visualMatch ?? item.visualScore

    let query = query(for: choice.tag, item: item, isGarmentSeen: seenGarment != nil)
    if isGarmentUnlikeBrand(in: query) {
      item.garmentScore = item.garmentScore.map { $0 * config.identification.garmentMisfit }
    }

    // A logo says as much as text does.
    let hasText = choice.transcript.hasText || choice.tag.brand != nil
    var estimate = hasText ? pricing(query) : nil
    if wereActiveListingsSought, estimate?.sellThrough == nil { estimate?.sellThrough = 100 }
    var appraisal = appraisal(of: choice.tag, item: item, hasText: hasText, estimate: estimate)
    if seenGarment != nil { appraisal.isGarmentSeen = true }
    appraisal.advice = advice(on: appraisal, cost: item.cost)
    return ScanResult(
      appraisal: appraisal, tagPhotos: choice.photos.map(\.position), transcript: choice.transcript,
      seenGarment: seenGarment)
  }

  private func identify(_ photos: [PhotoObservation]) -> Identification {
    Identification(photos, interpreter: interpreter, settings: config.visualMatch)
  }

  /// Whether the brand has many comps whose garments are known, and none is of the family that a model saw.
  private func isGarmentUnlikeBrand(in query: PriceQuery) -> Bool {
    guard let brand = query.brand, let seen = query.family else { return false }
    func count(_ family: GarmentFamily) -> Int {
      estimator.index.listings(.family(family, brand: brand)).count
    }
    return count(seen) == 0
      && GarmentFamily.broad.map(count).reduce(0, +) >= IdentificationSettings.fewestCompsForFit
  }

  private func appraisal(
    of tag: TagInterpretation, item: ItemContext, hasText: Bool, estimate: PriceEstimate?
  ) -> Appraisal {
    var item = item
    // A visual match is a match with the product that the tag names, and without text nothing is identified.
    if tag.brand == nil, item.visualScore != nil { item.visualScore = 0 }
    if !hasText, item.garmentScore != nil { item.garmentScore = 0 }
    let signals = config.identification.signals(of: tag, item: item, catalog: catalog)
    let identificationScore = signals.score
    let score = min(identificationScore, estimate?.score ?? identificationScore)

    let isConfirmed =
      config.identification.confirmations { name in signals.first { $0.name == name }?.value }
      >= config.highBand.minimumConfirmingSignals
    let compCount = estimate?.compCount ?? 0
    let hasEnoughComps = !isPricing || compCount >= config.highBand.minimumComps
    let isEligible = isConfirmed && hasEnoughComps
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

  private func advice(on appraisal: Appraisal, cost: Double?) -> BuyAdvice? {
    guard let price = appraisal.shownPrice, currency == config.shopper.currency else { return nil }
    return config.shopper.advice(
      price: price.middle, garment: appraisal.garment, score: appraisal.score,
      sellThrough: appraisal.estimate?.sellThrough, cost: cost)
  }

  /// A garment that a model saw is matched by family; one that the caller named, exactly.
  func query(for tag: TagInterpretation, item: ItemContext, isGarmentSeen: Bool) -> PriceQuery {
    var query = PriceQuery(tier: tag.brand?.tier, condition: item.condition, asOf: item.asOf)
    query.brand = (tag.chain ?? tag.brand?.name).map(catalog.key(ofBrand:))
    query.style = (item.style ?? tag.style).map { Words($0) }
    query.size = tag.size.flatMap { size in sizeSteps.value(for: size) { SizeStep(size) } }
    if isGarmentSeen {
      query.family = item.garment.flatMap(GarmentFamily.init(label:))
    } else {
      query.garment = item.garment.flatMap(Garment.init(named:))
    }
    // An id that no comp has must not keep items from sharing an estimate.
    if !estimator.index.listings(withID: item.listingID).isEmpty { query.listingID = item.listingID }
    return query
  }
}
