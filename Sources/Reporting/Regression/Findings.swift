import Basics
import Gate
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// A comparison in plain sentences, which every format shares.
struct Findings {
  private static let mostReasons = 10
  private static let mostClauses = 4
  private static let mostSlices = 3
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

  /// One line on what got worse or better for shoppers.
  var gist: String {
    if let obstacle { return obstacle }
    let harms = Self.list(comparison.checks { $0.status == .failed }, by: \.harm)
    let benefits = Self.list(comparison.checks(where: \.isImproved), by: \.benefit)
    let sentences = [
      harms.map { "Worse for shoppers: \($0)." },
      benefits.map { "Better for shoppers, and the data confirms it: \($0)." },
    ].compactMap(\.self)
    return sentences.isEmpty ? withoutSignificance : sentences.joined(separator: " ")
  }

  /// Each check that failed or warns, the gravest first.
  var details: [String] {
    let failures = comparison.checks { $0.status == .failed }.map(\.sentence)
    let warnings = comparison.checks { $0.status == .warned }.map { "Warning: \($0.sentence)" }
    let all = failures + warnings
    let hidden = all.count - Self.mostReasons
    return all.prefix(Self.mostReasons)
      + (hidden > 0 ? ["regression.csv lists \(NumberStyle.count(hidden)) more."] : [])
  }

  /// What points to the cause, and the ways in which the change touches what it is measured by.
  var notes: [String] {
    [likelyCause, firstError, comparison.worstSlice, comparison.changedSettings, calibrationHint].compactMap(
      \.self)
      + comparison.policyNotes
  }

  var reasons: [String] { [gist] + details + notes }

  var obstacle: String? {
    switch comparison.obstacle {
    case nil:
      return nil
    case .noSharedSamples:
      return "The runs share no sample id. Compare runs of the same dataset."
    case .otherCurrency:
      return """
        The run's prices are in \(comparison.run.currency) and the baseline's in \(comparison.baseline.currency), \
        and nothing is converted. Make both with the same --currency.
        """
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

  private var withoutSignificance: String {
    let whole = comparison.checks.filter { $0.slice == nil && $0.comparison != nil }
    let samples = NumberStyle.count(comparison.after.count, "shared sample")
    guard whole.contains(where: { $0.comparison?.hasMoved == true }) else {
      return "Nothing broke and nothing was fixed on \(samples)."
    }
    let garments = NumberStyle.count(comparison.after.groupCount, "garment")
    let gains = Self.list(
      whole.filter { $0.isBetter == true && $0.metric.gate?.benefit != nil }, by: \.benefit)
    let losses = Self.list(whole.filter { $0.status == .warned && $0.isBetter == false }, by: \.harm)
    return [
      "Nothing got worse by enough to fail, on \(samples).", losses.map { "Take care: \($0)." },
      gains.map { "It looks as if \($0), but \(garments) cannot confirm that." },
    ].compactMap(\.self).joined(separator: " ")
  }

  /// Each distinct clause once, with the first few slices of which it is true.
  private static func list(_ checks: [Check], by clause: (Check) -> String) -> String? {
    var seen = Set<String>()
    let distinct = checks.map(clause).filter { seen.insert($0).inserted }.map { text in
      let slices = checks.filter { clause($0) == text }.compactMap(\.sliceClause)
      let more = slices.count > mostSlices ? ["in \(slices.count - mostSlices) more"] : []
      return slices.isEmpty ? text : "\(text) \((slices.prefix(mostSlices) + more).listed())"
    }
    guard !distinct.isEmpty else { return nil }
    let rest = distinct.count > mostClauses ? ["and \(distinct.count - mostClauses) more"] : []
    return (distinct.prefix(mostClauses) + rest).joined(separator: "; ")
  }

  private var likelyCause: String? {
    comparison.commonCause.map { cause in
      """
      Likely cause: the \(cause.field.noun). It broke in \(NumberStyle.count(cause.explained.hits)) of the \
      \(NumberStyle.count(cause.explained.count, "sample")) behind the other failed checks.
      """
    }
  }

  private var calibrationHint: String? {
    let movedThresholds = comparison.run.config.pipeline.bands != comparison.baseline.config.pipeline.bands
    guard movedThresholds, comparison.verdict == .failed else { return nil }
    return "To find thresholds that the data confirms, run tagbench calibrate on the baseline."
  }

  private var firstError: String? {
    guard let first = comparison.changes.first(where: { $0.broke.contains(.errorRate) })?.after else {
      return nil
    }
    return
      "The first new error is in \(first.id.clipped()): \((first.error ?? "").clipped(to: Self.longestError))"
  }
}
