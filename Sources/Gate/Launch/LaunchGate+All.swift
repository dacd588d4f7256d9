import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

extension LaunchGate {
  /// A lower band with a smaller share of the samples blocks the launch only by failing.
  private static let negligibleBand = 0.01
  /// The least score that the plain answer is taken to have, since it is perfect where all sales are equal.
  private static let leastPlainScore = 0.01
  private static let needsSales = "comps, and sale prices as labels"

  static func all(of evaluation: Evaluation) -> [LaunchGate] {
    identification(of: evaluation) + pricing(of: evaluation) + phone(of: evaluation)
  }

  private static func identification(of evaluation: Evaluation) -> [LaunchGate] {
    let limits = evaluation.run.manifest.config.launchGates
    let all = evaluation.all
    let bands = evaluation.bands.compactMap { summary -> LaunchGate? in
      guard var target = evaluation.terms.targets[summary.band] else { return nil }
      if summary.band == .high { target = limits.minimumHighBandAccuracy }
      var gate = LaunchGate(
        .accuracy(in: summary.band, target: target), of: all, .atLeast(target),
        failure: "the \(summary.band.rawValue) band is wrong too often", need: "labelled samples in that band"
      )
      gate.mayStayOpen = summary.band != .high && (summary.share.value ?? 0) < negligibleBand
      return gate
    }
    let brand = LaunchGate(
      .brandAccuracy, of: all, .atLeast(limits.minimumBrandAccuracy), failure: "the brand is wrong too often",
      need: "brand labels")
    let reach = LaunchGate(
      .highBandRate, of: all, .atLeast(limits.minimumHighBandShare),
      failure: "too few scans reach the high band",
      need: "a score or a band for each sample")
    return [brand, reach] + bands + [bandOrder(of: evaluation.bands, margin: limits.bandOrderMargin)]
  }

  /// The smallest lead of a band over the one below, with Newcombe's interval.
  private static func bandOrder(of bands: [BandSummary], margin: Double) -> LaunchGate {
    let judged = bands.filter { ($0.share.value ?? 0) >= negligibleBand }.map(\.cohort.correct).filter {
      $0.count > 0
    }
    func gate(lead: Estimate, garments: Int) -> LaunchGate {
      var gate = LaunchGate(
        .derived("band_order", "A band's lead over the next", .higherIsBetter, unit: .share), lead,
        garments: garments, .atLeast(-margin), failure: "a band is less accurate than the one below it",
        need: "labelled samples in two bands")
      // The margin lets equal bands pass. It does not excuse one that is surely worse.
      if garments >= fewestGarments, let best = lead.interval?.upperBound, best < 0 {
        gate.check.status = .failed
      }
      gate.mayStayOpen = lead.value == nil
      return gate
    }
    let steps = zip(judged, judged.dropFirst()).map {
      gate(lead: $0.difference(from: $1), garments: min($0.groups, $1.groups))
    }
    let weakest =
      steps.first { $0.check.status == .failed } ?? steps.first { $0.check.status == .undecided }
      ?? steps.min { ($0.check.measured.value ?? 0) < ($1.check.measured.value ?? 0) }
    return weakest ?? gate(lead: Estimate(), garments: 0)
  }

  private static func pricing(of evaluation: Evaluation) -> [LaunchGate] {
    let limits = evaluation.run.manifest.config.launchGates
    let all = evaluation.all
    let shown = evaluation.shownPricing.all.filter { $0.price != nil }
    let hasGreen = all.contains { $0.purchase?.light == .green }
    return [
      LaunchGate(
        .priceShownRate, of: all, .atLeast(limits.minimumPriceShown), failure: "too few items get a price",
        need: needsSales),
      priceAgainstPlain(
        of: shown, named: "relative_price_error", title: "Price error, against one price for all",
        limit: limits.maximumRelativePriceError,
        failure: "the price is little better than one price for every item"),
      worstBandsPrice(of: shown),
      LaunchGate(
        .rangeCoverage, of: all, .atLeast(limits.minimumRangeCoverage),
        failure: "the range misses too many sales",
        need: needsSales),
      // Without this, a range that is wide enough would pass.
      againstPlain(
        PairedValues(.rangeScore, of: shown) { $0.plainRangeScore },
        as: .derived("relative_range_score", "Range score, against one for all", .lowerIsBetter),
        limit: 1,
        failure: "the range is less useful than one range for every item"
      ).failingOnlyIfSurelyWorse,
      LaunchGate(
        .greenLossRate, of: all, .atMost(limits.maximumGreenLossRate),
        failure: "too many green lights lose money",
        need: hasGreen ? "sale prices as labels on green scans" : "scans with a green light"),
    ]
  }

  private static func worstBandsPrice(of shown: Cohort) -> LaunchGate {
    let bands = Band.allCases.filter(\.showsPrice).map { band in
      priceAgainstPlain(
        of: shown.filter { $0.band == band }, named: "worst_band_price_error",
        title: "The same in the worst band",
        limit: 1, failure: "the \(band.rawValue) band's prices are worse than one price for every item"
      ).failingOnlyIfSurelyWorse
    }
    let decided = bands.filter { $0.check.status == .passed }
    let worst = decided.max { ($0.check.measured.value ?? 0) < ($1.check.measured.value ?? 0) }
    var gate = bands.first { $0.check.status == .failed } ?? worst ?? bands[0]
    gate.mayStayOpen = true
    return gate
  }

  private static func priceAgainstPlain(
    of cohort: Cohort, named name: String, title: String, limit: Double, failure: String
  ) -> LaunchGate {
    againstPlain(
      PairedValues(.priceLogError, of: cohort) { $0.plainLogError },
      as: .derived(name, title, .lowerIsBetter),
      limit: limit, failure: failure)
  }

  /// A score as a multiple of the plain answer's on the same sales.
  private static func againstPlain(_ values: PairedValues, as metric: Metric, limit: Double, failure: String)
    -> LaunchGate
  {
    let comparison = PairedComparison(values)
    let plain = comparison.before ?? 0
    let ratio = comparison.change.map { max(0, plain + $0) / max(plain, leastPlainScore) }
    return LaunchGate(
      metric, ratio, garments: comparison.garments, .atMost(limit), failure: failure, need: needsSales)
  }

  /// For a gate that asks only that the run is not significantly past its limit.
  private var failingOnlyIfSurelyWorse: LaunchGate {
    var gate = self
    if check.status == .undecided, garments >= Self.fewestGarments { gate.check.status = .passed }
    return gate
  }

  private static func phone(of evaluation: Evaluation) -> [LaunchGate] {
    let limits = evaluation.run.manifest.config.launchGates
    let all = evaluation.all
    let errors = LaunchGate(
      .errorRate, of: all, .atMost(limits.maximumErrorRate), failure: "too many scans end in an error",
      need: "samples")
    var fromTheApp = [
      LaunchGate(
        .withinLatency(budget: limits.latencyBudgetMilliseconds), of: all,
        .atLeast(limits.minimumWithinLatencyBudget), failure: "scans take too long on the phone",
        need: "a phone's latencyMs or latency_ms"),
      LaunchGate(
        .usefulRate, of: all, .atLeast(limits.minimumUsefulRate),
        failure: "too few shoppers find the result useful",
        need: "a useful column in the app's predictions"),
    ]
    // Only the app can measure these, so they are named where they are missing, and do not block.
    for index in fromTheApp.indices {
      fromTheApp[index].mayStayOpen = fromTheApp[index].check.status == .skipped
    }
    return [errors] + fromTheApp
  }
}

extension Metric {
  /// A figure that a gate works out from other metrics, and that no sample has a value of.
  fileprivate static func derived(
    _ name: String, _ title: String, _ direction: Direction, unit: Unit = .number
  )
    -> Metric
  {
    Metric(name, title, direction, unit: unit, measure: .mean { _ in nil })
  }
}
