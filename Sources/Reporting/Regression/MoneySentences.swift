import Analysis
import Statistics
import TagPipeline

extension Ruling {
  /// Whether a worsening is more than noise, as a sentence.
  var evidence: String {
    let noise = isSignificant ? "That is more than noise" : "That could be noise"
    let correction = adjustedPValue > pValue ? ", allowing for the number of checks" : ""
    return "\(noise) (\(NumberStyle.pValue(adjustedPValue))\(correction))."
  }
}

extension AmountCheck {
  var title: String {
    switch amount {
    case .rangeScore: "Range score"
    case .widenedRangeScore: "Range score of the low band's widening"
    case .middleDistance: "Mean log error of the price"
    }
  }

  var sentence: String {
    let gone =
      unanswered > 0 ? " The run lacks the figures for \(NumberStyle.count(unanswered, "sample"))." : ""
    guard isMeasured else { return "\(title) was not checked: no sample can be judged.\(gone)" }
    let before = NumberStyle.decimal(change.meanBefore)
    let after = NumberStyle.decimal(change.meanAfter)
    guard before != after else { return "\(title) stayed at \(after).\(gone)" }
    guard worsening > 0 else { return "\(title) improved from \(before) to \(after).\(gone)" }
    let tolerance =
      "\(ruling.isBeyondTolerance ? "past" : "within") the \(NumberStyle.plain(ruling.tolerance))% tolerance"
    return """
      \(title) worsened from \(before) to \(after) on \(NumberStyle.count(change.samples, "sale")), \(tolerance). \
      \(ruling.evidence)\(gone)
      """
  }
}

extension BandCheck {
  /// The accuracy, or the loss rate.
  func reported(_ kept: Share) -> Double? {
    promise.subject == .accuracy ? kept.value : kept.complement.value
  }

  var sentence: String {
    let now = NumberStyle.percent(reported(after), digits: 1)
    let standing =
      promise.subject == .accuracy
      ? "is \(now) right, against a target of \(NumberStyle.exactPercent(promise.target))"
      : "loses the shopper money on \(now) of its prices, against a limit of \(NumberStyle.exactPercent(1 - promise.target))"
    let growth =
      "The \(promise.band.rawValue) band took in \(NumberStyle.count(newcomers.count, "judged sample"))"
    return "\(growth), and \(standing)." + (ruling.isSignificant ? " \(ruling.evidence)" : "")
  }
}
