import Judging
import RunRecord
import TagPipeline

/// What a run's labels say about its thresholds, scores and price ranges.
package struct Calibration: Sendable {
  package let manifest: RunManifest
  package let settings: CalibrationSettings
  package let thresholds: ThresholdAdvice
  /// For the score, the identification score and the pricing score, where each has labels.
  package let mappings: [ScoreMapping]
  package let ranges: [RangeWidening]
  /// Whether any sample of the run could be in the high band.
  package let hasEligibleSamples: Bool
  /// None when the result is fit for the app.
  package let gaps: [AppGap]

  package init(_ run: Run, settings: CalibrationSettings) {
    let samples = Cohort(run)
    let dealer = CalibrationDealer(run.records)
    var config = run.manifest.config
    config.calibration = settings

    manifest = run.manifest
    self.settings = settings
    thresholds = ThresholdAdvice(samples, dealer: dealer, outcome: run.manifest.outcome, config: config)
    mappings = [.score, .identification, .pricing].compactMap {
      ScoreMapping($0, samples: samples, dealer: dealer)
    }
    ranges = RangeWidening.all(of: samples, records: run.records, dealer: dealer, config: config)
    hasEligibleSamples = samples.contains { $0.isEligibleForHigh && !$0.hasError }
    gaps = AppGap.all(in: run)
  }

  /// The run's config with the recommended thresholds and range factors.
  package var config: HarnessConfig {
    var config = manifest.config
    config.calibration = settings
    config.pipeline.bands = thresholds.recommended
    config.pipeline.estimate.rangeFactors = ranges.map { .init(fromComps: $0.comps.least, factor: $0.factor) }
    return config
  }
}
