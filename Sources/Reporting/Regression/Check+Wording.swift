import Gate
import ResultTables
import Scoring
import Statistics

extension Check {
  /// The most letters of a name that holds users' text, such as a slice's.
  static let longestTitle = 120

  var shortTitle: String { title.clipped(to: Self.longestTitle) }

  /// Whatever the check knows, in a sentence or two.
  var sentence: String {
    let gone = comparison.flatMap { comparison in
      comparison.unanswered > 0
        ? "The run does not answer \(NumberStyle.count(comparison.unanswered, "sample"))." : nil
    }
    let figure = measured.value == nil ? "\(shortTitle) could not be measured" : movement
    let clauses = [figure, againstTolerance, againstLimit].compactMap(\.self).joined(separator: ", ")
    return ["\(clauses).", significance, gone].compactMap(\.self).joined(separator: " ")
  }

  /// What its worsening means for shoppers, as a clause.
  var harm: String {
    guard let rule = metric.gate, limit == nil else { return "\(metric.phrase) misses its limit" }
    return rule.harm
  }

  /// Likewise its improvement.
  var benefit: String { metric.gate?.benefit ?? "\(metric.phrase) is better" }

  var sliceClause: String? {
    slice.map { "where \($0.column) is \($0.value)".clipped(to: Self.longestTitle) }
  }

  private var movement: String {
    let now = metric.text(measured.value)
    guard let baseline, let rise = change.value else { return "\(shortTitle) is \(now)" }
    guard isBetter != nil else { return "\(shortTitle) stayed at \(now)" }
    let counts = comparison.map {
      " (\(NumberStyle.count($0.broke)) broke, \(NumberStyle.count($0.fixed)) fixed)"
    }
    return
      "\(shortTitle) \(rise < 0 ? "fell" : "rose") from \(metric.text(baseline)) to \(now)\(counts ?? "")"
  }

  private var againstTolerance: String? {
    guard let tolerance, isBetter == false else { return nil }
    return "\(isPastTolerance ? "past" : "within") the tolerance of \(tolerance.text(for: metric))"
  }

  private var againstLimit: String? { limit.map { "and must be \(metric.text($0))" } }

  private var significance: String? {
    if isImproved { return "That is more than noise." }
    guard let pValue, isBetter != true, pValue.alone < 1 else { return nil }
    let correction = pValue.adjusted > pValue.alone ? ", allowing for the number of checks" : ""
    return "By chance alone, \(NumberStyle.pValue(pValue.adjusted))\(correction)."
  }
}

extension Tolerance {
  fileprivate func text(for metric: Metric) -> String {
    switch self {
    case .points(let points): "\(NumberStyle.plain(points)) \(points == 1 ? "point" : "points")"
    case .percent(let percent): "\(NumberStyle.plain(percent))%"
    case .amount(let amount): metric.unit == .money ? metric.text(amount) : NumberStyle.plain(amount)
    }
  }
}
