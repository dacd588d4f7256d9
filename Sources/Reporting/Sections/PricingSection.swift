import Basics
import ResultTables
import RunRecord
import Scoring
import TagPipeline

/// How near prices come to real sales: first as shoppers saw them, then every estimate.
struct PricingSection {
  let evaluation: Evaluation

  var section: Section {
    let estimated = evaluation.pricing
    guard estimated.all.pricedCount > 0 else { return Section("Pricing", [emptyState]) }
    let charts = [
      PriceCharts(cohort: estimated.all).scatter, PriceCharts.coverage(of: estimated.byCompCount),
    ]
    let everyEstimate: [Block] = [
      .footnote("These include the prices that the insufficient band hides, and no widening."),
      stats(of: evaluation.all),
      .charts(charts.named("all")),
    ]
    let fold = Block.fold("Every estimate, shown or not", everyEstimate + breakdown(of: estimated))
    return Section("Pricing", shownPrices + [.paragraph(reliability(of: estimated)), fold])
  }

  private var shownPrices: [Block] {
    let shown = evaluation.shownPricing.all
    guard shown.pricedCount > 0 else {
      return [
        .empty("No price was shown", remedy: "Every estimate fell in the insufficient band, which hides it.")
      ]
    }
    let charts = PriceCharts(cohort: shown)
    return [
      .paragraph(summary(of: shown)), stats(of: shown),
      .charts([charts.scatter, charts.errors].named("shown")),
    ]
  }

  private var emptyState: Block {
    if evaluation.run.records.allSatisfy({ $0.salePrice == nil }) {
      return .empty(
        "No sale prices to judge by", remedy: "Put what each item sold for in the dataset's `price` column.")
    }
    let isRun = evaluation.run.manifest.source == .pipeline
    return .empty(
      "No sample with a sale price was priced",
      remedy: isRun
        ? "Supply sales of these brands with `--comps`."
        : "Give the predictions `price_low`, `price_mid` and `price_high`.")
  }

  private func summary(of cohort: Cohort) -> Prose {
    Prose(sentences: [
      "Shoppers saw a price for \(percent: cohort[.pricedRate].value) of the items whose sale is known.",
      cohort[.priceOverRate].value.map {
        "\(percent: $0) of those prices were more than a quarter too high, which tempts a shopper to overpay."
      },
      "The low band's ranges count as widened.",
    ])
  }

  /// Names the comp counts whose ranges clearly miss the launch gate, which the overall figure can hide.
  private func reliability(of summary: PricingSummary) -> Prose {
    let goal = evaluation.run.manifest.config.launchGates.minimumRangeCoverage
    let weak = summary.byCompCount.compactMap { tier -> String? in
      let coverage = tier.cohort[.rangeCoverage]
      guard let interval = coverage.interval, interval.upperBound < goal else { return nil }
      return "\(NumberStyle.percent(coverage.value)) of sales with \(tier.comps) comps"
    }
    return Prose(sentences: [
      "The range score adds up a range's width and its misses; lower is better.",
      weak.isEmpty ? nil : "The range holds only \(weak.listed()), against a gate of \(percent: goal).",
    ])
  }

  private func stats(of cohort: Cohort) -> Block {
    let metrics: [Metric] = [
      .pricedRate, .priceMdape, .priceWithin25, .rangeCoverage, .rangeWidth, .rangeScore,
    ]
    return .stats(metrics.map { Stat($0, cohort[$0]) })
  }

  private func breakdown(of summary: PricingSummary) -> [Block] {
    let groups: [(name: String, cohort: Cohort, target: Double?)] =
      summary.byCompCount.map { ("\($0.comps) comps", $0.cohort, $0.targetCoverage) }
      + summary.byMatch.map { ("Matched by \($0.match.rawValue)", $0.cohort, nil) }
      + summary.byBasis.map { ("\($0.basis.rawValue.sentenceCased) listings", $0.cohort, nil) }
    let rows = groups.filter { $0.cohort.pricedCount > 0 }.map { name, cohort, target -> [Cell] in
      [
        Cell(name), .count(cohort.pricedCount), .percent(cohort.value(of: .priceMdape)),
        .percent(cohort[.priceWithin25]), .percent(target), .percent(cohort[.rangeCoverage]),
      ]
    }
    let columns = ["Estimate from", "Sales", "Median error", "Within 25%", "Target in range", "In range"]
    return rows.isEmpty
      ? [] : [.table(ReportTable(title: "Estimates by their comps", columns: columns, rows: rows))]
  }
}

extension [Chart?] {
  /// The charts that are present, with file names that tell them from their twins.
  fileprivate func named(_ suffix: String) -> [Chart] {
    compactMap { chart in
      var chart = chart
      chart?.name += "-\(suffix)"
      return chart
    }
  }
}
