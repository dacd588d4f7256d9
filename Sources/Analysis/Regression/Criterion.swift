import Judging
import TagPipeline

/// Something that one sample meets or misses, so that two runs can be compared sample by sample.
///
/// A run must not look better by answering less, so the answers never decide which samples a criterion counts.
/// The exception is `noLoss`, which needs a shown price; `priceShown` fails a run that shows fewer.
package enum Criterion: Hashable, Sendable, CaseIterable {
  case right(TagField)
  case noWrongClaim
  case notWrongAndHigh
  case noRescanPrompt
  case pricedNear
  case noError
  case priced
  case priceShown
  case noLoss
  case garmentRight

  package static let allCases: [Criterion] =
    TagField.allCases.map(right) + [.noWrongClaim, .notWrongAndHigh, .noRescanPrompt, .pricedNear, .noError]
    + money + [.garmentRight]

  /// The criteria that are corrected for together with the checks of ranges and bands.
  static let money: [Criterion] = [.priced, .priceShown, .noLoss]

  /// The name of its check in regression.csv and junit.xml.
  package var name: String { wording.name }

  package var title: String { wording.title }

  /// Whether its check reports the samples that meet it, rather than those that miss it.
  package var isHigherBetter: Bool { wording.isHigherBetter }

  /// Whether only a labelled sample can be judged by it.
  var needsLabel: Bool { ![.noRescanPrompt, .noError, .priceShown].contains(self) }

  private var wording: (name: String, title: String, isHigherBetter: Bool) {
    func like(_ metric: Metric) -> (String, String, Bool) {
      (metric.name, metric.title, metric.isHigherBetter)
    }
    return switch self {
    case .right(let field): like(.accuracy(of: field))
    case .noWrongClaim: ("wrong_claim_share", "Samples with a wrong claim", false)
    case .notWrongAndHigh: ("wrong_high_share", "Samples wrong and high", false)
    case .noRescanPrompt: like(.rescanPromptRate)
    case .pricedNear: ("priced_within_25_share", "Samples priced within 25%", true)
    case .noError: like(.errorRate)
    case .priced: like(.pricedRate)
    case .priceShown: ("price_shown_share", "Samples with a price shown", true)
    case .noLoss: like(.lossRate)
    case .garmentRight: like(.garmentAccuracy)
    }
  }

  /// Whether each run meets it; `nil` where the sample cannot be judged by it.
  func outcomes(of pair: SamplePair) -> (before: Bool?, after: Bool?) {
    func both(_ isMet: (JudgedSample) -> Bool?) -> (Bool?, Bool?) { (isMet(pair.before), isMet(pair.after)) }
    switch self {
    case .right(let field):
      return both { $0.fields.isRight(field) }
    case .noWrongClaim:
      let wasWrong = pair.before.fields.hasWrongClaim(amongThoseOf: pair.after.fields)
      let isWrong = pair.after.fields.hasWrongClaim(amongThoseOf: pair.before.fields)
      return (wasWrong.map(!), isWrong.map(!))
    case .notWrongAndHigh:
      return both { sample in
        guard let band = sample.band, let isCorrect = sample.isCorrect else { return nil }
        return isCorrect || band != .high
      }
    case .noRescanPrompt:
      return both { $0.band.map { !$0.promptsRescan } }
    case .pricedNear:
      return both { $0.salePrice != nil && $0.givesMiddle ? $0.isPriceNear == true : nil }
    case .noError:
      return both { !$0.hasError }
    case .priced:
      return both { $0.isPriced }
    case .priceShown:
      // Withdrawing the price of a wrong brand takes nothing from the shopper.
      guard !pair.before.fields.claimsWrongly(.brand) else { return (nil, nil) }
      return both { $0.givesPrice ? $0.shownPrice != nil : nil }
    case .noLoss:
      guard let lost = pair.before.losesMoney, let loses = pair.after.losesMoney else { return (nil, nil) }
      return (!lost, !loses)
    case .garmentRight:
      return both { $0.isGarmentRight }
    }
  }
}
