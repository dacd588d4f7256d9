import Judging
import RunRecord
import Statistics
import TagPipeline

/// The checks that compare two runs sample by sample.
package struct PairedChecks: Sendable {
  /// One for each criterion, then one for each slice that is large enough.
  package var shares: [Check]
  package var amounts: [AmountCheck]
  /// One for each promise of each band that took in samples.
  package var bands: [BandCheck]

  var statuses: [Ruling.Status] {
    shares.map(\.status) + amounts.map(\.ruling.status) + bands.map(\.ruling.status)
  }
}

/// Decides which checks pass, warn and fail.
struct GateRules {
  /// The part of the significance level for the checks of money, ranges and bands, which move together.
  private static let moneyShare = 0.5

  let terms: GateTerms
  let baselinePricing: EstimateSettings
  /// Whether both runs hold predictions, so that a column which is gone was withheld, not just never exported.
  var areBothPredictions = false

  private var settings: GateSettings { terms.gate }

  func checks(over pairs: SamplePairs, slices: [Slice.Positions]) -> PairedChecks {
    func check(_ criterion: Criterion) -> Check {
      Check(criterion, over: pairs, excusing: excuse(for: criterion, among: pairs))
    }
    let judgedApart = [.right(.brand), .noError] + Criterion.money
    let others = Criterion.allCases.filter { !judgedApart.contains($0) }

    let brand = judge([check(.right(.brand))], level: settings.significance, needsProof: false)
    let reading = judge(others.map(check), level: settings.significance)
    let errors = judgeNewErrors(check(.noError))
    let money = judgeMoney(Criterion.money.map(check), over: pairs)
    let shares = brand + reading + [errors] + money.shares + judge(slices, of: pairs)
    return PairedChecks(shares: shares, amounts: money.amounts, bands: money.bands)
  }

  /// Which samples a criterion leaves to the bands' promises, since only the thresholds moved them.
  private func excuse(for criterion: Criterion, among pairs: SamplePairs) -> (SamplePair) -> Bool {
    func ifDeservedly(below band: Band) -> (SamplePair) -> Bool {
      let promises = BandPromise.all(of: band, in: terms.calibrationForDemotions)
      let isDeserved = ThresholdMove.isDemotionDeserved(from: band, among: pairs, promises: promises)
      return { $0.isRebanded && (isDeserved || !$0.falls(below: band)) }
    }
    switch criterion {
    case .notWrongAndHigh: return { $0.isRebanded }
    case .noRescanPrompt: return ifDeservedly(below: .medium)
    case .priceShown: return ifDeservedly(below: .low)
    default: return { _ in false }
    }
  }

  /// Judges checks that share one Holm correction.
  private func judge(_ checks: [Check], level: Double, needsProof: Bool = true) -> [Check] {
    let family = TestFamily(checks.map(\.testedPValue), level: level)
    return checks.indices.map { judge(checks[$0], at: $0, in: family, needsProof: needsProof) }
  }

  private func judgeMoney(_ shares: [Check], over pairs: SamplePairs) -> PairedChecks {
    var amounts = AmountCheck.Amount.allCases.map {
      AmountCheck($0, over: pairs, baselinePricing: baselinePricing)
    }
    let promises = Band.allCases.flatMap { BandPromise.all(of: $0, in: terms.calibration) }
    var bands = promises.compactMap { BandCheck($0, over: pairs) }
    let pValues: [Double?] =
      shares.map(\.testedPValue) + amounts.map { $0.isMeasured ? $0.change.pValue : nil }
      + bands.map(\.ruling.pValue)
    let family = TestFamily(pValues, level: settings.significance * Self.moneyShare)

    for (index, check) in amounts.enumerated() {
      var ruling = family.ruling(at: shares.count + index)
      ruling.tolerance =
        check.amount == .middleDistance ? settings.priceErrorTolerance : settings.rangeScoreTolerance
      ruling.isBeyondTolerance = check.worsening > ruling.tolerance + Rounding.allowance
      amounts[index].ruling = decided(ruling, unanswered: check.unanswered)
    }
    for index in bands.indices {
      var ruling = family.ruling(at: shares.count + amounts.count + index)
      ruling.isBeyondTolerance = ruling.isSignificant
      bands[index].ruling = decided(ruling, unanswered: 0)
    }
    let judgedShares = shares.indices.map { judge(shares[$0], at: $0, in: family) }
    return PairedChecks(shares: judgedShares, amounts: amounts, bands: bands)
  }

  private func judge(_ check: Check, at place: Int, in family: TestFamily, needsProof: Bool = true) -> Check {
    var check = check
    var ruling = family.ruling(at: place)
    ruling.isSignificant = ruling.isSignificant && check.drop > 0
    if check.slice == nil {
      ruling.tolerance = settings.tolerance
      ruling.isBeyondTolerance = check.drop > settings.tolerance + Rounding.allowance
    } else {
      ruling.tolerance = settings.slices.tolerance
      ruling.isBeyondTolerance = check.drop > 0 && check.drop >= ruling.tolerance - Rounding.allowance
    }
    check.ruling = decided(ruling, unanswered: check.unanswered, needsProof: needsProof)
    if check.isMeasured {
      check.smallestDetectableDrop = check.change.smallestDetectableDrop(at: family.strictestLevel)
    }
    return check
  }

  private func decided(_ ruling: Ruling, unanswered: Int, needsProof: Bool = true) -> Ruling {
    var ruling = ruling
    let isHarm = ruling.isBeyondTolerance && (ruling.isSignificant || !needsProof)
    if isHarm || (unanswered > 0 && areBothPredictions) {
      ruling.status = .failed
    } else if ruling.isBeyondTolerance || ruling.isSignificant || unanswered > 0 {
      ruling.status = settings.strict ? .failed : .warned
    }
    return ruling
  }

  /// One new error fails, however many others were cured.
  private func judgeNewErrors(_ check: Check) -> Check {
    var check = check
    check.ruling.pValue = check.change.pValue
    check.ruling.adjustedPValue = check.change.pValue
    if check.isMeasured { check.ruling.status = check.broke > 0 ? .failed : .passed }
    return check
  }

  private func judge(_ slices: [Slice.Positions], of pairs: SamplePairs) -> [Check] {
    let criterion: Criterion = terms.outcome == .price ? .pricedNear : .right(.brand)
    let fewest = settings.slices.minimumGroups
    let checks = slices.compactMap { name, positions -> Check? in
      guard positions.count >= fewest else { return nil }
      let check = Check(criterion, slice: name, over: pairs.subset(at: positions))
      return check.change.groups >= fewest ? check : nil
    }
    return judge(checks, level: settings.slices.significance)
  }
}

extension Check {
  fileprivate var testedPValue: Double? { isMeasured ? judgedChange.pValue : nil }
}
