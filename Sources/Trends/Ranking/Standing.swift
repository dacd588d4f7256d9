import Scoring
import Statistics

/// How the candidates of a ranking stand on one metric.
package struct Standing: Sendable {
  /// The chance that any two equal candidates are told apart on this metric.
  package static let significance = 0.05

  package let metric: Metric
  /// By candidate.
  package let estimates: [Estimate]
  /// For each candidate, 1 plus the number that beat it significantly; `nil` for one that cannot be measured.
  package let ranks: [Int?]

  /// `nil` when no cohort defines the metric. The cohorts hold the same samples in the same order.
  init?(_ metric: Metric, of cohorts: [Cohort]) {
    let estimates = cohorts.map { $0[metric] }
    let measured = estimates.indices.filter { estimates[$0].value != nil }
    guard !measured.isEmpty else { return nil }

    let contests = measured.flatMap { one in measured.filter { $0 > one }.map { (one: one, other: $0) } }
    let results = contests.map { metric.contest(cohorts[$0.one], cohorts[$0.other]) }
    let pValues = Holm.adjusted(results.map(\.pValue))

    var defeats = cohorts.map { _ in 0 }
    for (index, (one, other)) in contests.enumerated() where pValues[index] <= Self.significance {
      let winner = results[index].isSecondBetter ? other : one
      let loser = results[index].isSecondBetter ? one : other
      let lead = (estimates[winner].value ?? 0) - (estimates[loser].value ?? 0)
      // The figures shown and the paired samples must point the same way.
      if metric.isHigherBetter ? lead > 0 : lead < 0 { defeats[loser] += 1 }
    }
    self.metric = metric
    self.estimates = estimates
    ranks = estimates.indices.map { measured.contains($0) ? defeats[$0] + 1 : nil }
  }

  /// Whether some candidate is beaten by another.
  package var tellsAnyApart: Bool { ranks.contains { $0 != nil && $0 != 1 } }
}
