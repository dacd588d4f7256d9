import RunRecord
import TagPipeline

/// What a run's labels say about its thresholds, scores and price ranges.
package struct Calibration: Sendable {
  /// A way in which the run differs from the app, so that its result must not be shipped.
  package enum Gap: Hashable, Sendable {
    case syntheticData
    case tesseractEngine
    case noComps
    /// The dataset lacks these columns.
    case noImageScores([String])
  }

  package let manifest: RunManifest
  package let settings: CalibrationSettings
  package let thresholds: ThresholdAdvice
  /// For the score, the identification score and the pricing score, where each has labels.
  package let mappings: [ScoreMapping]
  package let ranges: [RangeWidening]
  /// Whether any sample of the run could be in the high band.
  package let hasEligibleSamples: Bool

  package init(_ run: Run, settings: CalibrationSettings) {
    let samples = Cohort(run.records, outcome: run.manifest.outcome).samples
    var config = run.manifest.config
    config.calibration = settings
    manifest = run.manifest
    self.settings = settings
    thresholds = ThresholdAdvice(samples, old: config.pipeline.bands, settings: settings)
    mappings = [.score, .identification, .pricing].compactMap { ScoreMapping($0, samples: samples) }
    ranges = RangeWidening.all(of: samples, config: config)
    hasEligibleSamples = run.records.contains { $0.isEligibleForHigh && $0.error == nil }
  }

  /// The run's config with the recommended thresholds and range factors.
  package var config: HarnessConfig {
    var config = manifest.config
    config.calibration = settings
    config.pipeline.bands = thresholds.recommended
    config.pipeline.estimate.rangeFactors = ranges.map { .init(fromComps: $0.comps.least, factor: $0.factor) }
    return config
  }

  /// None when the result is fit for the app.
  package var gaps: [Gap] {
    var gaps: [Gap] = manifest.isSynthetic ? [.syntheticData] : []
    guard manifest.source == .pipeline else { return gaps }
    if manifest.engine == "tesseract" { gaps.append(.tesseractEngine) }
    if manifest.compCount == 0 { gaps.append(.noComps) }
    let missing = ["visual_score", "garment_score"].filter { !manifest.sheetInputs.contains($0) }
    return gaps + (missing.isEmpty ? [] : [.noImageScores(missing)])
  }
}
