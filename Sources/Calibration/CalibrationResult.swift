import Basics
import Gate
import Judging
import RunRecord
import Scoring
import TagPipeline

/// What a run's labels say about its thresholds, scores and price ranges.
package struct CalibrationResult: Sendable {
  package let manifest: RunManifest
  package let settings: CalibrationSettings
  package let thresholds: ThresholdAdvice
  /// For the score, the identification score and the pricing score, where each has labels.
  package let mappings: [ScoreMapping]
  package let ranges: [RangeWidening]
  /// Whether any sample of the run could be in the high band.
  package let hasEligibleSamples: Bool
  /// None when the run is like the app.
  package let gaps: [AppGap]

  /// The holdout is dropped first, so that nothing in it can bear on the advice.
  package init(_ whole: Run, settings: CalibrationSettings) {
    var run = whole
    if run.records.contains(where: Self.isHoldout) { run.records.removeAll(where: Self.isHoldout) }
    run.manifest.config.calibration = settings
    let config = run.manifest.config
    let samples = Cohort(run)
    let splitter = GarmentSplitter(run.records)

    manifest = run.manifest
    self.settings = settings
    let results = alongside { [run] in
      (
        RangeWidening.all(of: samples, records: run.records, splitter: splitter, config: config),
        AppGap.all(in: run)
      )
    } do: {
      ThresholdAdvice(run, samples: samples, splitter: splitter)
    }
    thresholds = results.main
    (ranges, gaps) = results.side
    mappings = [.score, .identification, .pricing].compactMap {
      ScoreMapping($0, samples: samples, splitter: splitter)
    }
    hasEligibleSamples = samples.contains { $0.isEligibleForHigh && !$0.hasError }
  }

  private static func isHoldout(_ record: SampleRecord) -> Bool { SplitRoles.isHoldout(record.split) }

  /// The run's config with the recommended thresholds and range factors.
  package var config: HarnessConfig {
    var config = manifest.config
    config.pipeline.bands = thresholds.recommended
    config.pipeline.estimate.rangeFactors = ranges.map { .init(fromComps: $0.comps.least, factor: $0.factor) }
    return config
  }
}
