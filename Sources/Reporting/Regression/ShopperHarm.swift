import Analysis
import Basics
import Judging
import Statistics
import TagPipeline

extension Comparison {
  /// What the failed checks mean to a shopper, as one sentence; `nil` when no check of the answers failed.
  var shopperHarm: String? {
    let shares = checks.filter { $0.status == .failed && !isEcho($0) }.map(\.harm)
    let amounts = amountChecks.filter { $0.ruling.status == .failed }.map(harm)
    let bands = bandChecks.filter { $0.ruling.status == .failed }.map(\.harm)
    var seen = Set<String>()
    let harms = (shares + amounts + bands).filter { seen.insert($0).inserted }
    return harms.isEmpty ? nil : "Worse for shoppers: \(harms.joined(separator: "; "))."
  }

  private func harm(of check: AmountCheck) -> String {
    guard check.ruling.isSignificant || check.unanswered == 0 else { return "parts of the price are missing" }
    return switch check.amount {
    case .rangeScore: "the price range is less useful (\(rangeChange))"
    case .widenedRangeScore: "the low band's price ranges are less useful"
    case .middleDistance: "the price lies further from the sale"
    }
  }

  private var rangeChange: String {
    func coverage(in cohort: Cohort) -> String { NumberStyle.percent(cohort.value(of: .rangeCoverage)) }
    func width(in cohort: Cohort) -> String { NumberStyle.decimal(cohort.value(of: .rangeWidth), digits: 1) }
    return """
      it holds \(coverage(in: after)) of sales, was \(coverage(in: before)), and its high is \(width(in: after)) \
      times its low, was \(width(in: before))
      """
  }
}

extension Check {
  fileprivate var harm: String {
    let harm =
      switch criterion {
      case .right(let field): "the \(field.noun) is right less often"
      case .noWrongClaim: "more of what the app says is wrong"
      case .notWrongAndHigh: "more wrong answers are shown as sure"
      case .noRescanPrompt: "they are told to rescan more often"
      case .pricedNear: "the price lies further from the sale"
      case .noError: "more scans end in an error"
      case .priced, .priceShown: "fewer items get a price"
      case .noLoss: "they lose money more often"
      case .garmentRight: "the kind of garment is right less often"
      }
    return slice == nil ? harm : "\(harm) on some kinds of item"
  }
}

extension BandCheck {
  fileprivate var harm: String {
    let fault = promise.subject == .accuracy ? "is wrong too often" : "loses them money too often"
    return "more scans land in the \(promise.band.rawValue) band, which \(fault)"
  }
}
