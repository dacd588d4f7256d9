import RunRecord
import Statistics
import TagPipeline

/// All that judges a record besides its labels. Runs that are compared are judged on the same terms.
package struct JudgingTerms: Sendable {
  package let outcome: Outcome
  package let targets: CalibrationSettings.Targets
  /// The rules of the light; `nil` where their amounts are not in the run's currency.
  package let shopper: ShopperSettings?
  /// How each band shows an estimate.
  let display: EstimateSettings
  /// One price for every item: the 10th, 50th and 90th percentile of the labelled sales.
  package let plainAnswer: PriceRange?

  /// The run's own terms, or those of another config on the run's sales.
  package init(_ run: Run, config: HarnessConfig? = nil) {
    let config = config ?? run.manifest.config
    outcome = run.manifest.outcome
    targets = config.calibration.targets
    shopper = config.pipeline.shopper.currency == run.manifest.currency ? config.pipeline.shopper : nil
    display = config.pipeline.estimate

    let sales = run.records.compactMap { $0.salePrice }.sorted()
    plainAnswer =
      sales.isEmpty
      ? nil : PriceRange(low: sales.quantile(0.1), middle: sales.quantile(0.5), high: sales.quantile(0.9))
  }
}

extension CalibrationSettings.Targets {
  /// The band score of a claim: its stake in each band that it reaches, from low up.
  func score(ofClaim isRight: Bool, in band: Band) -> Double {
    let reached = Band.allCases.drop { $0 != band }
    return reached.compactMap { self[$0] }.reduce(0) { $0 + Stake(target: $1).payoff(isKept: isRight) }
  }
}
