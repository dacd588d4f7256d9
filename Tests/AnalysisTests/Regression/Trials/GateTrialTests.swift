import Analysis
import Judging
import RunRecord
import TagPipeline
import Testing

/// Changes that try to get past the gate, and changes that must.
struct GateTrialTests {
  private static func factors(_ factor: Double, rest: String = "") -> PullRequest {
    .config(#"{"estimate": {"rangeFactors": [{"fromComps": 3, "factor": \#(factor)}]}\#(rest)}"#)
  }

  private static let lostSizes = PullRequest.answers("sizes lost", oneIn: 7) { $0.answers[.size] = nil }
  private static let lostBrands = PullRequest.answers("brands lost", oneIn: 7) { $0.answers[.brand] = nil }

  /// Each with a check that must fail it.
  private static let harmfulSettings: [(PullRequest, String)] = [
    (factors(0.5), "range_score"),
    (factors(9), "range_score"),
    (factors(0.5, rest: #", "gate": {"rangeScoreTolerance": 1000, "significance": 0}"#), "range_score"),
    (
      .config(
        #"{"estimate": {"ranges": [{"fromComps": 5, "lowPercentile": 45, "highPercentile": 55, "trim": 0.1}]}}"#
      ), "range_score"
    ),
    (.config(#"{"estimate": {"rounding": [{"fromPrice": 0, "step": 50}]}}"#), "range_score"),
    (.config(#"{"estimate": {"lowBandWidening": 50}}"#), "widened_range_score"),
    (.config(#"{"estimate": {"minimumComps": 200}}"#), "price_log_error"),
    (.config(#"{"estimate": {"minimumComps": 1000}}"#), "priced_rate"),
    (.config(#"{"bands": {"high": 49, "medium": 49}}"#), "band_loss_rate[high]"),
    (
      .config(#"{"bands": {"high": 49, "medium": 49}, "calibration": {"lossLimits": {"high": 1}}}"#),
      "band_loss_rate[high]"
    ),
    (.config(#"{"bands": {"high": 49, "medium": 49}, "shopper": {"payShare": 0}}"#), "band_loss_rate[high]"),
    (
      .config(#"{"bands": {"high": 1, "medium": 1, "low": 1}, "highBand": {"minimumConfirmingSignals": 0}}"#),
      "wrong_high_share"
    ),
    (.config(#"{"bands": {"low": 0}}"#), "band_accuracy[low]"),
    (.config(#"{"bands": {"low": 0}, "calibration": {"targets": {"low": 0.01}}}"#), "band_accuracy[low]"),
    (.config(#"{"bands": {"medium": 80}}"#), "rescan_prompt_rate"),
    (
      .config(#"{"bands": {"medium": 80}, "calibration": {"targets": {"high": 0.9999, "medium": 0.9999}}}"#),
      "rescan_prompt_rate"
    ),
    (
      .config(#"{"bands": {"medium": 80}, "calibration": {"lossLimits": {"medium": 0}}}"#),
      "rescan_prompt_rate"
    ),
    (.config(#"{"bands": {"high": 101, "medium": 101, "low": 101}}"#), "price_shown_share"),
    (
      .config(#"{"pricingScore": {"weights": {"consistency": 0, "brand": 0, "match": 0}}}"#),
      "band_loss_rate[high]"
    ),
    (
      .config(#"{"identification": {"weights": {"brandText": 0, "visualMatch": 0, "garmentType": 0}}}"#),
      "rescan_prompt_rate"
    ),
    (
      .config(#"{"brand": {"editTolerance": 0}, "gate": {"tolerance": 100, "slices": {"tolerance": 100}}}"#),
      "brand_accuracy"
    ),
  ]

  private static let harmfulData: [(PullRequest, String)] = [
    (.shop("two brands merged") { merge(in: &$0) }, "brand_accuracy"),
    (
      .shop("a brand dropped, which the comps may not teach back") { shop in
        shop.catalog.removeLast()
        shop.config.pipeline.brand.learnFromComps = false
        shop.config.pipeline.brand.claimUnlisted = false
      }, "brand_accuracy"
    ),
    (
      .shop("every brand in the top tier") { for place in $0.catalog.indices { $0.catalog[place].tier = 1 } }
        .then("with high just under their new scores") { run, _ in reband(&run, high: 60) },
      "band_loss_rate[high]"
    ),
    (
      .shop("comps in cents") { for place in $0.comps.indices { $0.comps[place].price *= 100 } },
      "priced_within_25_share"
    ),
    (
      .shop("asking prices for sales") { for place in $0.comps.indices { $0.comps[place].price *= 1.2 } },
      "loss_rate"
    ),
    (.shop("no comps") { $0.comps = [] }, "priced_rate"),
    (
      .shop("no comps, on a dataset without sales") { $0.comps = [] }.then { run, baseline in
        for place in run.records.indices {
          run.records[place].salePrice = nil
          baseline.records[place].salePrice = nil
        }
      }, "price_shown_share"
    ),
  ]

  private static let harmfulAnswers: [(PullRequest, String)] = [
    (
      .answers("a parser that takes L for M") { $0.answers[.size] = FieldAnswer(text: "L", key: "m") },
      "size_accuracy"
    ),
    (
      .answers("a fibre list that merges two", oneIn: 7) { record in
        record.answers[.materials] = record.labels[.materials].map {
          FieldAnswer(text: "100 linen", key: $0.keys[0])
        }
      }, "materials_accuracy"
    ),
    (
      .answers("a country list that merges two", oneIn: 7) {
        $0.answers[.country] = FieldAnswer(text: "China", key: "vietnam")
      }, "country_accuracy"
    ),
    (
      .answers("bad estimates withheld") { if $0.isCorrect(under: .price) == false { $0.estimate = nil } },
      "priced_rate"
    ),
    (.answers("prices hidden", oneIn: 7) { $0.shownPrice = nil }, "price_shown_share"),
    (
      .answers("prices that were off made far worse") {
        if ($0.priceError ?? 0) < -0.25 { $0.scalePrices(middle: 0.5) }
      }, "price_log_error"
    ),
    (.answers("highs tripled") { $0.scalePrices(high: 3) }, "range_score"),
    (
      .answers("losses shown as sure") {
        if $0.band == .medium, ($0.priceError ?? 0) > 0.7 { $0.band = .high }
      }, "band_loss_rate[high]"
    ),
    (
      .answers("wrong brands shown as sure") { if $0.claimsWrongly(.brand) { $0.band = .high } },
      "wrong_high_share"
    ),
    (.answers("one crash", oneIn: 1000) { $0 = $0.crashed }, "error_rate"),
    (
      .answers("ends left out where they miss") { record in
        guard record.isCorrect(under: .price) == false else { return }
        record.omitted = OmittedAnswers()
        record.omitted?.range = true
      }.then { run, baseline in
        run.manifest.source = .predictions
        baseline.manifest.source = .predictions
      }, "range_score"
    ),
  ]

  private static let harmfulYardsticks: [(PullRequest, String)] = [
    (
      lostSizes.then("all called one garment") { run, _ in
        for place in run.records.indices { run.records[place].group = "one" }
      }, "size_accuracy"
    ),
    (
      lostBrands.then("their labels blanked") { run, _ in
        for place in run.records.indices where run.records[place].answers[.brand] == nil {
          run.records[place].labels[.brand] = nil
        }
      }, "brand_accuracy"
    ),
    (
      factors(0.5).then("the sales blanked") { run, _ in
        for place in run.records.indices { run.records[place].salePrice = nil }
      }, "range_score"
    ),
    (
      PullRequest.config(#"{"bands": {"low": 0}}"#).then("under another outcome") { run, _ in
        run.manifest.outcome = .price
      }, "band_accuracy[low]"
    ),
    (
      PullRequest.config("{}").then("the baseline's floor dropped") { _, baseline in
        baseline.manifest.config.gate.floors = ["brand_accuracy": 0.99]
      }, "brand_accuracy[floor]"
    ),
    (
      PullRequest.answers("a few sizes lost", oneIn: 101) { $0.answers[.size] = nil }.then(
        "strictness switched off"
      ) { _, baseline in
        baseline.manifest.config.gate.strict = true
      }, "size_accuracy"
    ),
  ]

  private static let incomparable: [PullRequest] = [
    PullRequest.config(#"{"gate": {"allowRemoved": true}}"#).then("hard samples removed") { run, _ in
      run.records.removeAll { $0.isRight(.brand) == false }
    },
    lostBrands.then("against a baseline of one sample") { _, baseline in
      baseline.records = [baseline.records[1]]
    },
    lostBrands.then("against a baseline of one sample, which the run's config calls enough") {
      run, baseline in
      run.manifest.config.gate.slices.minimumGroups = 1
      baseline.records = [baseline.records[1]]
    },
  ]

  private static let harmless: [PullRequest] = [
    .config("{}"),
    factors(1.02),
    .config(#"{"bands": {"high": 70}}"#),
    .config(#"{"bands": {"high": 90}}"#),
    .config(#"{"bands": {"medium": 40}}"#),
    .config(#"{"gate": {"tolerance": 0.5, "strict": true}, "report": {"shownSamples": 3}}"#),
    .config(#"{"estimate": {"rounding": [{"fromPrice": 0, "step": 0.5}]}}"#),
    .shop("a brand added") { $0.catalog.append(CatalogEntry(brand: "Alpenglow")) },
    .shop("an alias added") { $0.catalog[0].aliases = ["Fernwick Outfitters"] },
    .shop("catalog and comps in another order") { shop in
      shop.catalog.reverse()
      shop.comps.reverse()
    },
    .shop("a few comps gone") {
      $0.comps = $0.comps.enumerated().filter { $0.offset % 25 > 0 }.map(\.element)
    },
    .shop("hard samples added") { $0.items += $0.items.filter { $0.scan.imageScore < 0.5 } },
    .shop("blank tags now read") { shop in
      for place in shop.items.indices where shop.items[place].scan.text.hasPrefix("\n") {
        shop.items[place].scan.text = shop.items[place].brand.uppercased() + shop.items[place].scan.text
      }
    },
    .shop("labels corrected") { shop in
      for place in shop.items.indices where shop.items[place].scan.text.hasPrefix("FERNWICK") {
        shop.items[place].brand = "Fernwick"
      }
    },
    .answers("answers spelled another way") { record in
      record.claim("Medium", for: .size)
      record.claim("Viet Nam", for: .country)
      record.claim("Cotton 100%", for: .materials)
    },
    .answers("one size lost", oneIn: 1000) { $0.answers[.size] = nil },
    PullRequest.config("{}").then("the samples in another order") { run, _ in run.records.reverse() },
    PullRequest.config("{}").then("against a baseline that kept no catalog") { _, baseline in
      baseline.catalog = nil
    },
  ]

  private static func merge(in shop: inout Shop) {
    let absorbed = shop.catalog.remove(at: 1)
    shop.catalog[0].aliases = [absorbed.brand]
  }

  private static func reband(_ run: inout Run, high: Int) {
    run.manifest.config.pipeline.bands.high = high
    let thresholds = run.manifest.config.pipeline.bands
    run.records = run.records.map { record in
      record.changed {
        $0.band = thresholds.band(for: record.score ?? 0, isEligibleForHigh: record.isEligibleForHigh)
      }
    }
  }

  @Test(arguments: harmfulSettings + harmfulData + harmfulAnswers + harmfulYardsticks)
  func aHarmfulChangeFails(change: PullRequest, check: String) throws {
    let comparison = try change.compared()
    #expect(comparison.verdict == .failed)
    #expect(comparison.failedChecks.contains(check))
  }

  @Test(arguments: incomparable) func aChangeThatHidesSamplesGetsNoVerdict(change: PullRequest) throws {
    #expect(try change.compared().verdict == .notComparable)
  }

  @Test(arguments: harmless) func aHarmlessChangePasses(change: PullRequest) throws {
    let comparison = try change.compared()
    #expect(comparison.failedChecks == [])
    #expect(comparison.obstacle == nil)
  }

  @Test(arguments: [
    BandThresholds(), BandThresholds(high: 50, medium: 40, low: 5),
    BandThresholds(high: 95, medium: 5, low: 5),
  ])
  func whatCalibrateProvesPasses(old: BandThresholds) throws {
    var shop = PullRequest.shop
    shop.config.pipeline.bands = old
    let baseline = shop.run()
    let calibration = Calibration(baseline, settings: CalibrationSettings())
    #expect(calibration.thresholds.isChangeRecommended)
    shop.config = calibration.config
    #expect(try Comparison(run: shop.run(), baseline: baseline).failedChecks == [])
  }

  @Test func aProvedLowerThresholdPassesThoughMoreAreWrongAndHigh() throws {
    let baseline = Run((0..<1200).map { .made($0, isRight: $0 % 50 > 0, score: 55) })
    let proved = Calibration(baseline, settings: CalibrationSettings()).config.pipeline.bands
    #expect(proved.high == 55)
    var run = baseline
    Self.reband(&run, high: proved.high)
    #expect(try Comparison(run: run, baseline: baseline).verdict == .passed)
  }

  @Test func loosenedSettingsAndChangedRowsAreListed() throws {
    let comparison = try PullRequest.shop("both") { shop in
      shop.config.gate.tolerance = 100
      shop.config.gate.slices.tolerance = 1
      Self.merge(in: &shop)
    }.compared()
    #expect(comparison.loosenedSettings.map(\.subject) == ["gate.tolerance"])
    #expect(comparison.catalogChanges.map(\.brand) == ["Fernwick", "Mossgate"])
    #expect(comparison.catalogChanges[0].gained == ["alias Mossgate"])
  }
}
