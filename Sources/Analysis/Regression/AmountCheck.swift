import Judging
import Statistics
import TagPipeline

/// An amount, of which less is better, compared over the samples that both runs price.
package struct AmountCheck: Sendable {
  package enum Amount: String, CaseIterable, Sendable {
    case rangeScore = "range_score"
    /// The run's low-band ranges as it widens them, against the same as the baseline would widen them.
    case widenedRangeScore = "widened_range_score"
    case middleDistance = "price_log_error"
  }

  package let amount: Amount
  package private(set) var change = PairedAmounts()
  /// The samples that have the amount in the baseline, and in the run an estimate that lacks the figures for it.
  package private(set) var unanswered = 0
  package internal(set) var ruling = Ruling()

  init(_ amount: Amount, over pairs: SamplePairs, baselinePricing: EstimateSettings) {
    self.amount = amount
    for garment in pairs.garments {
      var size = 0
      var before = 0.0
      var after = 0.0
      for position in garment {
        let pair = pairs[position]
        let values = amount.values(in: pair, baselinePricing: baselinePricing)
        guard let old = values.before else { continue }
        guard let new = values.after else {
          if pair.after.estimate != nil { unanswered += 1 }
          continue
        }
        size += 1
        before += old
        after += new
      }
      if size > 0 { change.addGroup(size: size, before: before, after: after) }
    }
  }

  package var name: String { amount.rawValue }

  /// Whether any sample could be judged.
  package var isMeasured: Bool { change.samples > 0 }

  /// How much worse it got, in percent of the baseline's; infinite for any rise from nothing.
  package var worsening: Double {
    guard let before = change.meanBefore, let after = change.meanAfter, after != before else { return 0 }
    return 100 * (after - before) / before
  }
}

extension AmountCheck.Amount {
  fileprivate typealias Values = (before: Double?, after: Double?)

  fileprivate func values(in pair: SamplePair, baselinePricing: EstimateSettings) -> Values {
    switch self {
    case .rangeScore:
      return (pair.before.rangeScore, pair.after.rangeScore)
    case .middleDistance:
      return (pair.before.middleDistance, pair.after.middleDistance)
    case .widenedRangeScore:
      guard pair.after.band == .low, pair.after.givesRange, let (range, sale) = pair.after.price,
        let shown = pair.after.shownPrice
      else { return (nil, nil) }
      return (baselinePricing.shown(range, in: .low)?.score(for: sale), shown.score(for: sale))
    }
  }
}
