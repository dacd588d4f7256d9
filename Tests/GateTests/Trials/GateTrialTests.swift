import Gate
import Judging
import MadeUpRuns
import RunRecord
import Scoring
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
    (.config(#"{"estimate": {"lowBandWidening": 50}}"#), "range_display_cost"),
    (.config(#"{"estimate": {"minimumComps": 200}}"#), "price_log_error"),
    (.config(#"{"estimate": {"minimumComps": 1000}}"#), "price_log_error"),
    (.config(#"{"shopper": {"light": {"green": 100}}}"#), "light_rules_profit"),
    (.config(#"{"shopper": {"cost": 60}}"#), "light_rules_profit"),
    (.config(#"{"shopper": {"cost": 0}}"#), "expected_profit_error"),
    (
      .config(#"{"bands": {"high": 1, "medium": 1, "low": 1}, "highBand": {"minimumConfirmingSignals": 0}}"#),
      "band_accuracy[high]"
    ),
    (.config(#"{"bands": {"low": 0}}"#), "band_accuracy[low]"),
    (.config(#"{"bands": {"low": 0}, "calibration": {"targets": {"low": 0.01}}}"#), "band_accuracy[low]"),
    (.config(#"{"bands": {"medium": 80}}"#), "band_score"),
    (
      .config(#"{"bands": {"medium": 80}, "calibration": {"targets": {"high": 0.9999, "medium": 0.9999}}}"#),
      "band_score"
    ),
    (.config(#"{"bands": {"high": 101, "medium": 101, "low": 101}}"#), "band_score"),
    (
      .config(#"{"identification": {"weights": {"brandText": 0, "visualMatch": 0, "garmentType": 0}}}"#),
      "band_score"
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
      .shop("comps in cents") { for index in $0.comps.indices { $0.comps[index].price *= 100 } },
      "price_log_error"
    ),
    (
      .shop("asking prices for sales") { for index in $0.comps.indices { $0.comps[index].price *= 1.2 } },
      "price_log_error"
    ),
    (.shop("no comps") { $0.comps = [] }, "price_log_error"),
    (
      .shop("no comps, on a dataset without sales") { $0.comps = [] }.then { run, baseline in
        for index in run.records.indices {
          run.records[index].salePrice = nil
          baseline.records[index].salePrice = nil
        }
      }, "priced_without_sale_rate"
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
      .answers("good estimates withheld") { if $0.isCorrect(under: .price) == true { $0.estimate = nil } },
      "price_log_error"
    ),
    (.answers("prices hidden", oneIn: 2) { $0.shownPrice = nil }, "range_display_cost"),
    (
      .answers("prices that were off made far worse") {
        if ($0.priceError ?? 0) < -0.25 { $0.scalePrices(middle: 0.5) }
      }, "price_log_error"
    ),
    (.answers("everything sent to eBay") { $0.platform = "eBay" }, "light_rules_profit"),
    (.answers("highs tripled") { $0.scalePrices(high: 3) }, "range_score"),
    (
      .answers("wrong brands shown as sure") { if $0.claimsWrongly(.brand) { $0.band = .high } },
      "band_score"
    ),
    (.answers("one crash", oneIn: 1000) { $0 = $0.crashed }, "error_rate"),
    (
      .answers("ends left out where they miss") { record in
        guard record.isCorrect(under: .price) == false else { return }
        record.omitted = OmittedAnswers()
        record.omitted?.range = true
        record.estimate = record.estimate.map {
          PriceRange(low: $0.middle, middle: $0.middle, high: $0.middle)
        }
      }.then { run, baseline in
        run.manifest.source = .predictions
        baseline.manifest.source = .predictions
      }, "range_score"
    ),
  ]

  private static let harmfulPolicies: [(PullRequest, String)] = [
    (
      lostSizes.then("all called one garment") { run, _ in
        for index in run.records.indices { run.records[index].group = "one" }
      }, "size_accuracy"
    ),
    (
      lostBrands.then("their labels blanked") { run, _ in
        for index in run.records.indices where run.records[index].answers[.brand] == nil {
          run.records[index].labels[.brand] = nil
        }
      }, "brand_accuracy"
    ),
    (
      factors(0.5).then("the sales blanked") { run, _ in
        for index in run.records.indices { run.records[index].salePrice = nil }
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
    .config(#"{"shopper": {"cost": 7.5}}"#),
    .config(#"{"bands": {"high": 70}}"#),
    .config(#"{"bands": {"high": 81}}"#),
    .config(#"{"bands": {"medium": 54}}"#),
    .config(#"{"gate": {"tolerance": 0.5, "strict": true}, "report": {"shownSamples": 3}}"#),
    .config(#"{"estimate": {"rounding": [{"fromPrice": 0, "step": 0.5}]}}"#),
    .shop("a brand added") { $0.catalog.append(CatalogEntry(brand: "Alpenglow")) },
    .shop("a brand renamed") { shop in
      shop.catalog[0].aliases = [shop.catalog[0].brand]
      shop.catalog[0].brand = "Fernwick Outfitters"
    },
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
      for index in shop.items.indices where shop.items[index].scan.text.hasPrefix("\n") {
        shop.items[index].scan.text = shop.items[index].brand.uppercased() + shop.items[index].scan.text
      }
    },
    .shop("labels corrected") { shop in
      for index in shop.items.indices where shop.items[index].scan.text.hasPrefix("FERNWICK") {
        shop.items[index].brand = "Fernwick"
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

  @Test(arguments: harmfulSettings + harmfulData + harmfulAnswers + harmfulPolicies)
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

  /// Each pair is a bug that fails, so its revert must pass.
  @Test(arguments: harmfulSettings.map(\.0) + harmfulData.map(\.0) + harmfulAnswers.map(\.0))
  func theRevertOfAHarmfulChangePasses(change: PullRequest) throws {
    let (bug, sound) = change.runs()
    let revert = try Comparison(run: sound, baseline: bug, policy: GatePolicy(sound.manifest.config))
    #expect(revert.failedChecks == [])
  }

  @Test func overruledSettingsAndChangedRowsAreListed() throws {
    let comparison = try PullRequest.shop("both") { shop in
      shop.config.gate.tolerance = 100
      shop.config.gate.slices.tolerance = 1
      Self.merge(in: &shop)
    }.compared()
    #expect(comparison.overruledSettings.map(\.subject) == ["gate.tolerance"])
    #expect(comparison.catalogChanges.map(\.brand) == ["Fernwick", "Mossgate"])
    #expect(comparison.catalogChanges[0].gained == ["alias Mossgate"])
  }
}
