import Statistics

extension Metric {
  /// Which of two cohorts of the same samples does better, and the two-sided chance of so large a lead by luck.
  package func contest(_ first: Cohort, _ second: Cohort) -> (isSecondBetter: Bool, pValue: Double) {
    let chances: (ofGain: Double, ofLoss: Double)
    if case .calibration(let figure, let score) = measure {
      // Such a figure is no mean of the samples' values, so whole garments are resampled instead.
      let one = first.resampledTallies(of: score)
      let other = second.resampledTallies(of: score)
      let ofRise = other.pValue(ofRiseSince: one, in: figure)
      let ofFall = one.pValue(ofRiseSince: other, in: figure)
      chances = isHigherBetter ? (ofRise, ofFall) : (ofFall, ofRise)
    } else {
      let test = PairedComparison(self, before: first, after: second).test
      chances = (test.pValueOfRise, test.pValueOfFall)
    }
    return (chances.ofGain < chances.ofLoss, min(1, 2 * min(chances.ofGain, chances.ofLoss)))
  }
}
