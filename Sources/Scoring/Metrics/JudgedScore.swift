import Judging

/// A score, paired with the outcome that it is judged by.
package enum JudgedScore: Sendable {
  /// The shopper's score, by the run's outcome.
  case score
  /// The same, without the samples that claim nothing.
  case claimedScore
  /// The same, for the samples that are eligible for the high band.
  case eligibleScore
  /// The identification score, by whether a brand was claimed and is right.
  case identification
  /// The pricing score, by whether the sale lies in the range.
  case pricing
  /// The pricing score, by whether the middle is within 25% of the sale.
  case pricingWithin25

  package func trial(_ sample: JudgedSample) -> (score: Int, isCorrect: Bool)? {
    let (score, isCorrect): (Int?, Bool?) =
      switch self {
      case .score: (sample.score, sample.isCorrect)
      case .claimedScore: (sample.makesClaim ? sample.score : nil, sample.isCorrect)
      case .eligibleScore: (sample.isEligibleForHigh ? sample.score : nil, sample.isCorrect)
      case .identification: (sample.identificationScore, sample.isBrandCorrect)
      case .pricing: (sample.pricingScore, sample.isSaleInRange)
      case .pricingWithin25: (sample.pricingScore, sample.isPriceNear)
      }
    guard let score, let isCorrect else { return nil }
    return (score, isCorrect)
  }
}
