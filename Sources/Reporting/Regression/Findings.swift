import Analysis
import RunRecord
import Statistics
import TagPipeline

/// A comparison in plain sentences, which every format shares.
struct Findings {
  private static let reasonLimit = 10
  private static let longestError = 160

  let comparison: Comparison

  init(_ comparison: Comparison) { self.comparison = comparison }

  var headline: String {
    switch comparison.verdict {
    case .passed: "Gate passed"
    case .warned: "Gate passed with warnings"
    case .failed: "Gate failed"
    case .notComparable: "No verdict: the runs cannot be compared"
    }
  }

  /// Why the verdict is what it is, the gravest reason first, and then what a reviewer should know of the yardstick.
  var reasons: [String] {
    var all = [obstacle, comparison.shopperHarm, likelyCause].compactMap(\.self) + sentences(.failed)
    all += [comparison.worstEchoes, comparison.changedSettings].compactMap(\.self)
    all += sentences(.warned).map { "Warning: \($0)" }
    var reasons = all.isEmpty ? [allClear] : Array(all.prefix(Self.reasonLimit))
    let hidden = all.count - Self.reasonLimit
    if hidden > 0 { reasons.append("regression.csv lists \(NumberStyle.count(hidden)) more.") }
    return reasons + comparison.yardstickNotes
  }

  private func sentences(_ status: Check.Status) -> [String] {
    let parts: [[String]] = [
      comparison.checks.filter { $0.status == status && !comparison.isEcho($0) }.map(describe),
      comparison.amountChecks.filter { $0.ruling.status == status }.map(\.sentence),
      comparison.bandChecks.filter { $0.ruling.status == status }.map(\.sentence),
      comparison.limits.filter { $0.status == status }.map(describe),
    ]
    return parts.flatMap(\.self)
  }

  var obstacle: String? {
    switch comparison.obstacle {
    case nil:
      return nil
    case .noSharedSamples:
      return "The runs share no sample id. Compare runs of the same dataset."
    case .nothingToJudge:
      return
        "No shared sample has a label that both runs answer, so nothing can be judged. Label the dataset."
    case .tooFewShared:
      return """
        The baseline holds only \(NumberStyle.count(comparison.after.count)) of the run's \
        \(NumberStyle.count(comparison.run.sampleCount, "sample")). Run the baseline on the same dataset.
        """
    case .removedSamples:
      let removed = comparison.ids(.removed)
      return """
        The run lacks \(NumberStyle.count(removed.count, "sample")) of the baseline (\(removed.abridged)), and \
        dropping hard samples would flatter it. Restore them, or pass --allow-removed to judge the rest.
        """
    }
  }

  func describe(_ check: Check) -> String {
    let title = check.shortTitle
    guard check.isMeasured else {
      let cause =
        check.unanswered > 0
        ? "the run has no column for what the baseline answered" : "no sample can be judged"
      return "\(title) was not checked: \(cause)."
    }
    guard check.criterion != .noError else { return describeErrors() }

    let before = NumberStyle.percent(check.before.value, digits: 1)
    let after = NumberStyle.percent(check.after.value, digits: 1)
    guard let difference = check.difference.value, check.change.net != 0 else {
      let gone =
        check.unanswered > 0
        ? ", but the run does not answer \(NumberStyle.count(check.unanswered, "sample"))" : ""
      return "\(title) stayed at \(after)\(gone)."
    }
    let movement = "\(title) \(difference < 0 ? "fell" : "rose") from \(before) to \(after)"
    let counts = "\(breakage(of: check)); \(NumberStyle.count(check.fixed)) fixed"
    guard check.change.net < 0 else { return "\(movement) (\(counts))." }

    let side = check.ruling.isBeyondTolerance ? "past" : "within"
    let tolerance = "\(side) the \(NumberStyle.plain(check.ruling.tolerance))-point tolerance"
    guard check.excused > 0 else { return "\(movement) (\(counts)), \(tolerance). \(check.ruling.evidence)" }
    return """
      \(movement) (\(counts)). The \(NumberStyle.count(check.excused)) that only moved with the thresholds are \
      judged by their bands, and the rest are \(tolerance).
      """
  }

  func describe(_ check: LimitCheck) -> String {
    let limit = "its \(check.kind.rawValue) of \(check.metric.text(check.limit))"
    guard let value = check.value else {
      return "\(check.metric.title) could not be measured, so it misses \(limit)."
    }
    let side = check.status == .passed ? "within" : "past"
    return "\(check.metric.title) is \(check.metric.text(value)), \(side) \(limit)."
  }

  private var likelyCause: String? {
    comparison.commonCause.map { cause in
      """
      Likely cause: the \(cause.field.noun). It broke in \(NumberStyle.count(cause.explained.hits)) of the \
      \(NumberStyle.count(cause.explained.count, "sample")) behind the other failed checks.
      """
    }
  }

  private var allClear: String {
    let samples = NumberStyle.count(comparison.after.count, "shared sample")
    let broke = comparison.changes.count { !$0.broke.isEmpty }
    let fixed = comparison.changes.count { !$0.fixed.isEmpty }
    guard broke + fixed > 0 else {
      let moved = comparison.amountChecks.filter { $0.worsening != 0 }.map { " \($0.sentence)" }
      return "Nothing broke and nothing was fixed on \(samples).\(moved.joined())"
    }
    return """
      No check worsened significantly or past its tolerance. Of \(samples), \(NumberStyle.count(broke)) got worse \
      in some way and \(NumberStyle.count(fixed)) better.
      """
  }

  private func broken(_ criterion: Criterion) -> [SampleRecord] {
    comparison.changes.filter { $0.broke.contains(criterion) }.map(\.after)
  }

  private func describeErrors() -> String {
    let errors = broken(.noError)
    guard let first = errors.first else { return "No sample ends in a new error." }
    return """
      New errors always fail, and there \(errors.count == 1 ? "is" : "are") \(NumberStyle.count(errors.count)) \
      (\(errors.map(\.id).abridged)). The first: \((first.error ?? "").clipped(to: Self.longestError))
      """
  }

  /// How many samples broke, and for a field, how.
  private func breakage(of check: Check) -> String {
    let count = "\(NumberStyle.count(check.broke)) broke"
    guard case .right(let field) = check.criterion, check.slice == nil, check.broke > 0 else { return count }
    let records = broken(check.criterion)
    let errors = records.count { $0.error != nil }
    let wrong = records.count { $0.answers[field] != nil }
    let kinds: [(count: Int, words: String)] = [
      (records.count - errors - wrong, "no \(field.noun) found"), (wrong, "a wrong \(field.noun)"),
      (errors, "an error"),
    ]
    let parts = kinds.filter { $0.count > 0 }.map { "\(NumberStyle.count($0.count)) with \($0.words)" }
    return "\(count): \(parts.joined(separator: ", "))"
  }
}

extension TagField {
  /// The field's name inside a sentence.
  var noun: String {
    switch self {
    case .rn: title
    case .materials: "material"
    default: rawValue
    }
  }
}

extension Check {
  /// The most letters of a name that holds users' text, such as a slice's.
  static let longestTitle = 120

  var shortTitle: String { title.clipped(to: Self.longestTitle) }
}
