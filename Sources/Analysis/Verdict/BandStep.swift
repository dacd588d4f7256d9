import Statistics
import TagPipeline

/// How much more often a band is right than the next lower band that has labelled samples.
package struct BandStep: Sendable {
  package var upper: Band
  package var lower: Band
  /// The difference of the two shares, with Newcombe's interval.
  package var lead: Estimate
  package var status: LaunchCheck.Status

  /// The step that does worst by the gate; `nil` with fewer than two bands to compare.
  static func weakest(of bands: [BandSummary], margin: Double) -> BandStep? {
    let judged = bands.filter { $0.cohort.correct.count > 0 }
    let steps = zip(judged, judged.dropFirst()).compactMap { BandStep($0, over: $1, margin: margin) }
    let failed = steps.first { $0.status == .failed }
    let undecided = steps.first { $0.status == .undecided }
    let narrowest = steps.min { ($0.lead.value ?? 0) < ($1.lead.value ?? 0) }
    return failed ?? undecided ?? narrowest
  }

  private init?(_ upper: BandSummary, over lower: BandSummary, margin: Double) {
    let upperCorrect = upper.cohort.correct
    let lowerCorrect = lower.cohort.correct
    self.upper = upper.band
    self.lower = lower.band
    lead = upperCorrect.difference(from: lowerCorrect)
    guard let interval = lead.interval else { return nil }

    if interval.upperBound < 0 {
      let garments = min(upperCorrect.groups, lowerCorrect.groups)
      status = garments < LaunchCheck.fewestGarments ? .undecided : .failed
    } else {
      status = interval.lowerBound < -margin ? .undecided : .passed
    }
  }
}
