import RunRecord
import Statistics
import TagPipeline

/// One band's threshold: where the fit puts it, and whether the test garments bear that out.
package struct BandProof: Sendable {
  package enum Finding: Hashable, Sendable {
    case proved
    /// The band is above its target so far. It needs this many more test garments; `nil` for too many to plan.
    case needsMore(Int?)
    /// The band is not above its target; `surely` when that is more than chance.
    case fallsShort(surely: Bool)
  }

  package let band: Band
  package let test: TargetTest
  /// Where the isotonic fit reaches the target; `nil` when it never does.
  package let cut: Int?
  /// The garments that the fit was made on.
  package let fitCount: Int
  /// The one threshold that was tested: the cut, or without one the old threshold.
  package let tried: Int
  /// The test garments in the band at that threshold.
  package let trial: Share
  package let finding: Finding
  /// The threshold that was tried if it is proved, and otherwise the old one.
  package let threshold: Int

  /// `thresholds` are settled for the bands above this one, and the old ones from here down.
  init(_ band: Band, target: TargetTest, thresholds: BandThresholds, split: CalibrationSplit) {
    let candidates = split.fit.samples(in: band, under: thresholds.setting(band, to: 0))
    let fit = IsotonicFit(candidates.tally(of: .score))
    self.band = band
    test = target
    fitCount = candidates.count
    // Errors score 0, and must stay insufficient.
    cut = fit?.lowestScore(reaching: target.target).map { thresholds.setting(band, to: max(1, $0))[band] }
    tried = cut ?? thresholds[band]
    trial = split.test.samples(in: band, under: thresholds.setting(band, to: tried)).correct
    finding = Self.finding(from: trial, by: target)
    threshold = finding == .proved ? tried : thresholds[band]
  }

  /// The accuracy that the band has at least, with the test's confidence.
  package var lowerBound: Double? {
    trial.count > 0 ? trial.exactBounds(confidence: test.confidence).lowerBound : nil
  }

  private static func finding(from trial: Share, by test: TargetTest) -> Finding {
    if test.proves(trial) { return .proved }
    let accuracy = trial.value ?? 1
    guard accuracy > test.target else { return .fallsShort(surely: test.refutes(trial)) }
    return .needsMore(test.trialsNeeded(at: accuracy).map { max(1, $0 - trial.count) })
  }
}

extension BandThresholds {
  package subscript(band: Band) -> Int {
    switch band {
    case .high: high
    case .medium: medium
    case .low: low
    case .insufficient: 0
    }
  }

  /// These thresholds with one moved, never past the band above it, and pushing down those below.
  func setting(_ band: Band, to score: Int) -> BandThresholds {
    let high = band == .high ? score : high
    let medium = min(high, band == .medium ? score : medium)
    return BandThresholds(high: high, medium: medium, low: min(medium, band == .low ? score : low))
  }

  func band(of sample: JudgedSample) -> Band? {
    sample.record.score.map { band(for: $0, isEligibleForHigh: sample.record.isEligibleForHigh) }
  }
}

extension Cohort {
  /// The samples that `thresholds` would put in a band.
  package func samples(in band: Band, under thresholds: BandThresholds) -> Cohort {
    filter { thresholds.band(of: $0) == band }
  }
}
