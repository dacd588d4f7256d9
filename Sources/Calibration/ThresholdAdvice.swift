import Gate
import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// The thresholds that the data confirms, those that it refutes, and whether to change them.
package struct ThresholdAdvice: Sendable {
  package let split: CalibrationSplit
  package let old: BandThresholds
  /// High, medium and low.
  package let tests: [BandTest]
  /// The old thresholds, with those that are confirmed in their place.
  package let proposed: BandThresholds
  /// The bands that significantly miss their target at the old thresholds.
  package let refuted: [Band]
  /// The bands that miss their target at the old thresholds and are confirmed at the proposed ones.
  package let repaired: [Band]
  /// The samples of the whole run that the proposed thresholds would put in a higher band.
  package let movedUp: Share
  /// Whether the proposed thresholds are worth a change, but the gate would fail them on this very run.
  package let isRefusedByGate: Bool
  /// The thresholds to use. The test garments refute none of them.
  package let recommended: BandThresholds

  /// `samples` are those of `run`, whose config holds the calibration's settings.
  init(_ run: Run, samples: Cohort, splitter: GarmentSplitter) {
    let settings = run.manifest.config.calibration
    let old = run.manifest.config.pipeline.bands
    let split = splitter.split(samples) { $0.isCorrect != nil && $0.score != nil }

    var proposed = old
    var tests: [BandTest] = []
    for band in Band.allCases {
      guard let target = settings.targets[band] else { continue }
      let test = BandTest(
        band, by: TargetTest(target: target, confidence: settings.confidence), thresholds: proposed,
        split: split)
      proposed = proposed.setting(band, to: test.threshold)
      tests.append(test)
    }
    self.split = split
    self.old = old
    self.tests = tests
    self.proposed = proposed

    refuted = tests.filter { $0.test.refutes(split.right(in: $0.band, under: old)) }.map(\.band)
    let repairs = tests.filter {
      $0.finding == .confirmed && (split.right(in: $0.band, under: old).value ?? 1) < $0.test.target
    }
    repaired = repairs.map(\.band)
    movedUp = samples.share { sample in
      guard let was = old.band(of: sample), let now = proposed.band(of: sample) else { return nil }
      return now.isAbove(was)
    }

    let gain = movedUp.value ?? 0
    let isWorthwhile = !repaired.isEmpty || (gain > 0 && gain >= settings.worthwhileGain)
    isRefusedByGate = isWorthwhile && Self.gateFails(proposed, on: run, samples: samples)
    recommended = Self.withdrawingRefuted(
      isWorthwhile && !isRefusedByGate ? proposed : old, by: tests, on: split)
  }

  package var isChangeRecommended: Bool { recommended != old }

  /// The further garments to label, split as now, that would bring a band the test garments that it needs.
  package func garmentsToLabel(for test: BandTest) -> Int? {
    guard case .needsMore(let more?) = test.finding, test.right.count > 0 else { return nil }
    return split.garmentsToLabel(for: more, like: test.right.count)
  }

  /// Raises each refuted threshold to the nearest that is not. An empty band refutes nothing, so at worst it closes.
  private static func withdrawingRefuted(
    _ start: BandThresholds, by tests: [BandTest], on split: CalibrationSplit
  )
    -> BandThresholds
  {
    var thresholds = start
    while let refuted = tests.first(where: { $0.test.refutes(split.right(in: $0.band, under: thresholds)) }) {
      thresholds = thresholds.raising(refuted.band)
    }
    return thresholds
  }

  /// A test rests on half of the garments and on one band. The gate sees all, and advice must not contradict it.
  private static func gateFails(_ proposed: BandThresholds, on run: Run, samples: Cohort) -> Bool {
    let config = run.manifest.config
    let terms = JudgingTerms(run)
    let old = config.pipeline.bands
    let isMoved = samples.values { old.band(of: $0) != $0.band || proposed.band(of: $0) != $0.band }
    let moved = samples.indices.filter { isMoved[$0] }
    func banded(by thresholds: BandThresholds) -> Cohort {
      let rebanded = samples.subset(at: moved).rejudged(on: terms) {
        run.records[$0].banded(by: thresholds, shownBy: config.pipeline.estimate)
      }
      return samples.replacing(at: moved, with: rebanded)
    }
    return GatePolicy(config).fails(
      from: banded(by: old), to: banded(by: proposed), of: run.records)
  }
}

extension BandThresholds {
  /// These thresholds with one a point higher, pushing up those above it.
  fileprivate func raising(_ band: Band) -> BandThresholds {
    let low = band == .low ? low + 1 : low
    let medium = max(low, band == .medium ? medium + 1 : medium)
    return BandThresholds(high: max(medium, band == .high ? high + 1 : high), medium: medium, low: low)
  }
}

extension SampleRecord {
  /// The record as other thresholds would have given it.
  fileprivate func banded(by thresholds: BandThresholds, shownBy display: EstimateSettings) -> SampleRecord {
    guard let score else { return self }
    let band = thresholds.band(for: score, isEligibleForHigh: isEligibleForHigh)
    var record = self
    record.band = band
    record.shownPrice = estimate.flatMap { display.shown($0, in: band) }
    record.light = nil
    record.expectedProfit = nil
    return record
  }
}
