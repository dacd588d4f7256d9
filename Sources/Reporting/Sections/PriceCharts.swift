import Foundation
import Insights
import Judging
import ResultTables
import Scoring
import Statistics
import TagPipeline

/// The charts of some estimates against their sales.
struct PriceCharts {
  /// Past this many sales, dots would hide one another and swell the page.
  private static let mostDots = 400
  private static let cellsPerSide = 24
  /// How strongly the emptiest cell shows.
  private static let faintestCell = 0.08
  /// An estimate that misses the sale by more than this share of it is far off.
  private static let farError = 0.5
  /// The part of its slot that the line of a target spans.
  private static let targetWidth = 0.7

  let cohort: Cohort

  /// `nil` when no estimate has a middle.
  var scatter: Chart? {
    guard let sales = SaleScatter(cohort) else { return nil }
    let prices = [sales.span.lowerBound, sales.span.upperBound]
    let x = Axis.dollars(prices, title: "Sold for")
    let y = Axis.dollars(prices, title: "Estimate")
    let isDense = sales.pairs.count > Self.mostDots
    let marks =
      isDense ? Self.density(of: sales, on: x) : sales.pairs.map { Self.dot(at: Chart.Point(x: $0, y: $1)) }
    let diagonal = [x.range.lowerBound, x.range.upperBound].map { Chart.Point(x: $0, y: $0) }
    return Chart(
      name: "estimate-against-sale", title: "Estimate against sale",
      caption: "Above the dashes, the estimate was too high."
        + (isDense ? " A stronger colour holds more sales." : ""),
      x: x, y: y, marks: marks + [.line(diagonal, .neutral, isDashed: true)], height: 300)
  }

  var errors: Chart? {
    let bands: [(name: String, tone: Tone)] = [
      ("< −50%", .loss), ("−50 to −25", .doubt), ("±25%", .gain), ("+25 to +50", .doubt), ("> +50%", .loss),
    ]
    let middleSlot = bands.count / 2
    func slot(of sample: JudgedSample) -> Int? {
      guard let error = sample.priceError else { return nil }
      guard sample.isPriceNear != true else { return middleSlot }
      let distance = abs(error) <= Self.farError ? 1 : 2
      return error < 0 ? middleSlot - distance : middleSlot + distance
    }
    let shares = cohort.shares(ofSlots: bands.count, by: slot(of:))
    guard shares[0].count > 0 else { return nil }
    let marks = shares.enumerated().flatMap { slot, share in
      Chart.Mark.column(
        slot, height: share.value ?? 0, tone: bands[slot].tone, figure: NumberStyle.percent(share.value),
        hint: NumberStyle.count(share.hits, "sale"))
    }
    return Chart(
      name: "price-errors", title: "How far off",
      caption: "The estimate's middle against the sale, as a share of the sale.",
      x: .categories(bands.map(\.name), title: "Too low ← → too high"),
      y: .percent(fitting: [0] + shares.compactMap(\.value), title: "Sales"), marks: marks, height: 300)
  }

  /// `nil` when no estimate says how many comps it had.
  static func coverage(of tiers: [PricingSummary.Tier]) -> Chart? {
    guard tiers.contains(where: { $0.cohort[.rangeCoverage].count > 0 }) else { return nil }
    let marks = tiers.enumerated().flatMap { slot, tier -> [Chart.Mark] in
      let x = Double(slot)
      let achieved = tier.cohort[.rangeCoverage]
      let target = [x - targetWidth / 2, x + targetWidth / 2].compactMap { x in
        tier.targetCoverage.map { Chart.Point(x: x, y: $0) }
      }
      return [.line(target, .neutral, isDashed: true)]
        + Chart.Mark.measurement(achieved, x: x, tone: .accent, label: NumberStyle.percent(achieved.value))
    }
    return Chart(
      name: "range-coverage", title: "Does the range hold the sale?",
      caption: "A range from the lowest comp to the highest has no target.",
      x: .categories(tiers.map(\.comps.description), title: "Comps kept"), y: .percent(), marks: marks,
      legend: [
        Chart.Key(label: "Achieved", tone: .accent),
        Chart.Key(label: "Target", tone: .neutral, shape: .dashes),
      ],
      height: 300)
  }

  private static func dot(at point: Chart.Point) -> Chart.Mark {
    .dot(
      point, .accent, radius: 3,
      hint: "\(NumberStyle.dollars(point.y)), sold for \(NumberStyle.dollars(point.x))")
  }

  private static func density(of sales: SaleScatter, on axis: Axis) -> [Chart.Mark] {
    func edge(_ cell: Int) -> Double {
      axis.range.lowerBound
        * pow(axis.range.upperBound / axis.range.lowerBound, Double(cell) / Double(cellsPerSide))
    }
    let counts = sales.histogram(over: axis.range, cellsPerSide: cellsPerSide)
    let fullest = Double(counts.max() ?? 1)
    return counts.enumerated().filter { $1 > 0 }.map { index, count in
      let (row, column) = index.quotientAndRemainder(dividingBy: cellsPerSide)
      let strength = faintestCell + (1 - faintestCell) * (Double(count) / fullest).squareRoot()
      return .box(
        x: edge(column)...edge(column + 1), y: edge(row)...edge(row + 1), .accent, strength: strength,
        hint: NumberStyle.count(count, "sale"))
    }
  }
}
