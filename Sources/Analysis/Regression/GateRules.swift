import RunRecord
import Statistics

/// Decides which checks pass, warn and fail.
struct GateRules {
  private static let roundingAllowance = 1e-9

  let settings: GateSettings
  /// What each slice is checked for.
  let sliceCriterion: Criterion

  init(settings: GateSettings, outcome: Outcome) {
    self.settings = settings
    sliceCriterion = outcome == .price ? .pricedNear : .right(.brand)
  }

  /// A check for each criterion, then one for each slice that is large enough.
  func checks(over pairs: [SamplePair]) -> [Check] {
    let pairs = pairs.sorted { $0.after.group < $1.after.group }
    let others = Criterion.allCases.filter { $0 != .right(.brand) && $0 != .noError }
    let isBeyond = { (drop: Double) in drop > settings.tolerance + Self.roundingAllowance }
    let brand = judge(
      [Check(.right(.brand), over: pairs)], level: settings.significance, tolerance: settings.tolerance,
      isBeyond: isBeyond, needsProof: false)
    let family = judge(
      others.map { Check($0, over: pairs) }, level: settings.significance, tolerance: settings.tolerance,
      isBeyond: isBeyond)
    let slices = judge(
      sliceChecks(over: pairs), level: settings.slices.significance, tolerance: settings.slices.tolerance,
      isBeyond: { $0 > 0 && $0 >= settings.slices.tolerance - Self.roundingAllowance })
    return brand + family + [newErrors(among: pairs)] + slices
  }

  /// Judges checks that share one Holm correction.
  private func judge(
    _ checks: [Check], level: Double, tolerance: Double, isBeyond: (Double) -> Bool, needsProof: Bool = true
  ) -> [Check] {
    var checks = checks
    let measured = checks.indices.filter { checks[$0].change.samples > 0 }
    for (index, adjusted) in zip(measured, Holm.adjusted(measured.map { checks[$0].change.pValue })) {
      var check = checks[index]
      check.adjustedPValue = adjusted
      check.tolerance = tolerance
      check.isSignificant = adjusted <= level && check.drop > 0
      check.isBeyondTolerance = isBeyond(check.drop)
      check.smallestDetectableDrop = check.change.smallestDetectableDrop(at: level / Double(measured.count))
      let fails = check.isBeyondTolerance && (check.isSignificant || !needsProof)
      check.status = fails ? .failed : check.isBeyondTolerance || check.isSignificant ? warning : .passed
      checks[index] = check
    }
    for index in checks.indices where checks[index].unanswered > 0 && checks[index].status != .failed {
      checks[index].status = warning
    }
    return checks
  }

  private var warning: Check.Status { settings.strict ? .failed : .warned }

  /// Errors that were cured elsewhere excuse none.
  private func newErrors(among pairs: [SamplePair]) -> Check {
    var check = Check(.noError, over: pairs)
    check.adjustedPValue = check.change.pValue
    if !pairs.isEmpty { check.status = check.broke > 0 ? .failed : .passed }
    return check
  }

  private func sliceChecks(over pairs: [SamplePair]) -> [Check] {
    pairs.sliced(by: \.after.record.slices)
      .map { Check(sliceCriterion, slice: ($0.column, $0.value), over: $0.members) }
      .filter { $0.change.groups >= settings.slices.minimumGroups }
  }
}
