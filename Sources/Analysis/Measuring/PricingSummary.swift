import RunRecord
import TagPipeline

/// The samples with a price label, whole and by what their estimates rest on.
package struct PricingSummary: Sendable {
  /// The estimates that rest on a similar number of comps.
  package struct Tier: Sendable {
    package var comps: CompCounts
    package var cohort: Cohort
    /// The share of sales that the range is built to hold; `nil` for a range from minimum to maximum.
    package var promisedCoverage: Double?
  }

  package let all: Cohort
  /// One tier for each way of building a range, from the fewest comps up.
  package let byCompCount: [Tier]

  init(_ cohort: Cohort, config: HarnessConfig) {
    let settings = config.pipeline.estimate
    all = cohort
    let starts = Set([settings.minimumComps] + settings.ranges.map(\.fromComps)).sorted()
    byCompCount = CompCounts.tiers(startingAt: starts).map { comps in
      let rule = settings.ranges.last { $0.fromComps <= comps.least }
      let factor = settings.rangeFactors.last { $0.fromComps <= comps.least }?.factor ?? 1
      let percentiles = rule.map { ($0.highPercentile - $0.lowPercentile) / 100 }
      return Tier(
        comps: comps, cohort: cohort.filter { comps.contains($0.record.compCount) },
        promisedCoverage: factor == 1 ? percentiles : config.calibration.rangeCoverage)
    }
  }

  /// From the closest query to the loosest.
  package var byMatch: [(match: CompMatch, cohort: Cohort)] {
    CompMatch.allCases.map { match in (match, all.filter { $0.record.match == match }) }
  }

  package var byBasis: [(basis: PriceBasis, cohort: Cohort)] {
    PriceBasis.allCases.map { basis in (basis, all.filter { $0.record.priceBasis == basis }) }
  }
}

/// A range of comp counts, such as 10–19.
package struct CompCounts: Hashable, Sendable, CustomStringConvertible {
  package var least: Int
  /// `nil` when the range has no end.
  package var most: Int?

  /// Each tier runs up to the start of the next.
  static func tiers(startingAt starts: [Int]) -> [CompCounts] {
    starts.indices.map { CompCounts(least: starts[$0], most: starts.dropFirst($0 + 1).first.map { $0 - 1 }) }
  }

  /// In words, since a spreadsheet would take "3-9" for a date.
  package var description: String { most.map { "\(least) to \($0)" } ?? "\(least) or more" }

  func contains(_ count: Int?) -> Bool { count.map { $0 >= least && $0 <= most ?? .max } ?? false }
}
