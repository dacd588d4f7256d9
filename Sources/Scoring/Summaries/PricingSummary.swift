import Judging
import RunRecord
import TagPipeline

/// The samples with a price label, whole and by what their estimates rest on.
package struct PricingSummary: Sendable {
  /// The estimates that rest on a similar number of comps.
  package struct Tier: Sendable {
    package var comps: CompCounts
    package var cohort: Cohort
    /// The share of sales that the range is built to hold; `nil` for a range from minimum to maximum.
    package var targetCoverage: Double?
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
        comps: comps, cohort: cohort.filter { comps.contains($0.compCount) },
        targetCoverage: factor == 1 ? percentiles : config.calibration.rangeCoverage)
    }
  }

  /// From the closest query to the loosest.
  package var byMatch: [(match: CompMatch, cohort: Cohort)] {
    CompMatch.allCases.map { match in (match, all.filter { $0.match == match }) }
  }

  package var byBasis: [(basis: PriceBasis, cohort: Cohort)] {
    PriceBasis.allCases.map { basis in (basis, all.filter { $0.priceBasis == basis }) }
  }
}
