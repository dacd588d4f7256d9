import Insights
import Judging
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// What the buy light is worth to a shopper who follows it, and how far that rests on assumptions.
struct LightSection {
  /// The sell-throughs that the charts try, from poor to good.
  private static let sellThroughs: [(percent: Double, tone: Tone)] = [
    (25, .loss), (50, .accent), (75, .gain),
  ]
  /// The costs that they try, as multiples of the assumed one.
  private static let costMultiples = [0.0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3]

  let report: RunReport

  private var evaluation: Evaluation { report.evaluation }

  var section: Section {
    guard let rules = evaluation.terms.shopper, hasLights else { return Section("Buy light", [absence]) }
    let method: Prose = """
      A good buy is a sale that would have made \(NumberStyle.dollars(rules.minimumProfit)) or more. Good buys missed \
      are those that a shopper leaves who buys only at that light or a better one.
      """
    return Section(
      "Buy light", [.paragraph(assumptions(rules)), .table(table), .footnote(method), .charts(charts(rules))])
  }

  /// What a green light is worth, in a few sentences for the first screen.
  var worth: [Prose] {
    guard let rules = evaluation.terms.shopper, hasLights, let everything = evaluation.lights.last?.cohort
    else {
      return ["Not measured. \(missing.remedy)"]
    }
    let green: Prose =
      evaluation[.greenLossRate].value.map {
        """
        \(percent: evaluation[.greenRate].value, digits: 1) of scans are green. Of those, \(percent: $0, digits: 1) lose \
        money, and the mean profit is \(NumberStyle.dollars(evaluation[.greenProfit].value)).
        """
      } ?? "No scan with a sale is green."
    let all: Prose = """
      Buying everything loses money on \(percent: everything.value(of: .purchaseLossRate)), for a mean profit of \
      \(NumberStyle.dollars(everything.value(of: .meanProfit))).
      """
    let missed: Prose? = evaluation[.missedBuyRate].value.map {
      "\(percent: $0) of good buys get red or no light."
    }
    return [green, Prose(sentences: [all, missed]), "The data holds only items that sold. \(cost(rules))"]
  }

  private var hasLights: Bool { evaluation.all.contains { $0.sale?.light != nil } }

  private var missing: (what: String, remedy: Prose) {
    guard evaluation.terms.shopper != nil else {
      let currency = evaluation.run.manifest.currency
      return (
        "Its amounts are not in \(currency)",
        "Give `shopper.currency` and the other `shopper` amounts in \(currency)."
      )
    }
    return ("No shown price has a sale", "It needs comps, and what each item sold for in the `price` column.")
  }

  private var absence: Block { .empty(missing.what, remedy: missing.remedy) }

  private func cost(_ rules: ShopperSettings) -> Prose {
    let own = report.makeUp.ownCosts
    guard own < evaluation.run.records.count else { return "Each has its own cost." }
    return "Each costs \(NumberStyle.dollars(rules.cost))\(own > 0 ? ", unless its row says" : "")."
  }

  private func assumptions(_ rules: ShopperSettings) -> Prose {
    let isAssumed = report.makeUp.sellThroughs == 0
    return Prose(sentences: [
      "The data holds only items that sold, so these figures leave out whatever would have stayed on the shelf.",
      cost(rules), "It is sold on the platform that the light chose, less fees and shipping.",
      isAssumed
        ? "No active listing gave a sell-through, so \(NumberStyle.plain(rules.assumedSellThrough))% is assumed."
        : nil,
    ])
  }

  private var table: ReportTable {
    let rows = evaluation.lights.map { summary -> [Cell] in
      [
        summary.choice.cell, .count(summary.cohort.count), .percent(summary.share.estimate),
        .percent(summary.cohort[.purchaseLossRate]), .estimate(summary.cohort[.meanProfit], of: .meanProfit),
        .percent(summary.missedBuys.estimate),
      ]
    }
    return ReportTable(
      title: "Lights",
      columns: ["Light", "Sales", "Share", "Loses money", "Mean profit", "Good buys missed"], rows: rows)
  }

  private func charts(_ rules: ShopperSettings) -> [Chart] {
    let costs = Self.costMultiples.map { $0 * max(rules.cost, 1) }
    let study = LightAssumptions(evaluation, rules: rules)
    let lines = Self.sellThroughs.map { sellThrough in
      (sellThrough, costs.map { (cost: $0, green: study.green(cost: $0, sellThrough: sellThrough.percent)) })
    }
    func chart(
      _ name: String, _ title: String, _ caption: String, height: (LightAssumptions.Green) -> Double?
    ) -> Chart {
      var heights = [0.0]
      let marks = lines.flatMap { sellThrough, greens -> [Chart.Mark] in
        let points = greens.compactMap { cost, green in height(green).map { Chart.Point(x: cost, y: $0) } }
        heights += points.map(\.y)
        let label = "sell-through \(NumberStyle.plain(sellThrough.percent))%"
        let dots: [Chart.Mark] = points.map {
          .dot(
            $0, sellThrough.tone, radius: 2.5,
            hint: "\(NumberStyle.dollars($0.x)), \(label): \(NumberStyle.percent($0.y))")
        }
        return [.line(points, sellThrough.tone, isDashed: sellThrough.tone == .loss)] + dots
      }
      let legend = Self.sellThroughs.map {
        Chart.Key(
          label: "Sell-through \(NumberStyle.plain($0.percent))%", tone: $0.tone,
          shape: $0.tone == .loss ? .dashes : .line)
      }
      let assumed = Chart.Mark.verticalRule(x: rules.cost, label: "", hint: "The assumed cost")
      return Chart(
        name: name, title: title, caption: caption,
        x: .fitting(costs, title: "Cost of an item", finestStep: 1) { NumberStyle.dollars($0) },
        y: .percent(fitting: heights), marks: [assumed] + marks, legend: legend)
    }
    return [
      chart(
        "green-share", "How many scans are green",
        "If every item had this cost and sell-through. The upright marks the assumed cost."
      ) { $0.share.value },
      chart(
        "green-losses", "How many green lights lose money", "A line ends where fewer than 10 scans are green."
      ) { $0.losses.count < 10 ? nil : $0.losses.value },
    ]
  }
}

extension LightSummary.Choice {
  fileprivate var cell: Cell {
    switch self {
    case .light(let light):
      Cell("\(light.rawValue.sentenceCased): \(light.title)", style: .badge, tone: light.tone)
    case .noLight: Cell("No light", style: .badge, tone: .neutral)
    case .everything: Cell("Buying everything")
    }
  }
}
