import Judging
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
    let differences = contests.map {
      Self.differences(in: metric, from: cohorts[$0.one], to: cohorts[$0.other])
    }
    let pValues = Holm.adjusted(differences.map(SignFlipTest.pValue))

    var defeats = cohorts.map { _ in 0 }
    for (index, (one, other)) in contests.enumerated() where pValues[index] <= Self.significance {
      let rise = (estimates[other].value ?? 0) - (estimates[one].value ?? 0)
      let pairedRise = differences[index].reduce(0, +)
      // The figures shown and the paired samples must point the same way.
      guard rise * pairedRise > 0 else { continue }
      let loser = (rise > 0) == metric.isHigherBetter ? one : other
      defeats[loser] += 1
    }
    self.metric = metric
    self.estimates = estimates
    ranks = estimates.indices.map { measured.contains($0) ? defeats[$0] + 1 : nil }
  }

  /// Whether some candidate is beaten by another.
  package var tellsAnyApart: Bool { ranks.contains { $0 != nil && $0 != 1 } }

  /// For each garment, how much more it adds to the metric in `other` than in `one`.
  private static func differences(in metric: Metric, from one: Cohort, to other: Cohort) -> [Double] {
    let contribution = metric.measure.contribution(among: [one, other])
    var pairs = zip(one, other).map {
      (group: $0.group, before: contribution($0), after: contribution($1))
    }
    // Declining to price a hard item is no gain, while declining to make a wrong claim is.
    if metric != .wrongClaimRate { pairs.removeAll { $0.before.count == 0 || $0.after.count == 0 } }
    let total = pairs.map { $0.before.sum + $0.after.sum }.reduce(0, +)
    let count = pairs.map { $0.before.count + $0.after.count }.reduce(0, +)
    guard count > 0 else { return [] }

    let mean = total / count
    var byGarment: [Int: Double] = [:]
    for (group, before, after) in pairs {
      byGarment[group, default: 0] += (after.sum - before.sum) - mean * (after.count - before.count)
    }
    return byGarment.values.sorted()
  }
}

extension Measure {
  fileprivate typealias Contribution = (sum: Double, count: Double)

  /// What a sample adds to the measure, as a sum over a count. For a median, it is whether the value lies above it.
  fileprivate func contribution(among cohorts: [Cohort]) -> (JudgedSample) -> Contribution {
    switch self {
    case .pooled(let trials):
      return { sample in
        let share = trials(sample)
        return (Double(share.hits), Double(share.count))
      }
    case .mean(let amount):
      return { sample in
        guard let value = amount(sample) else { return (0, 0) }
        return (value, 1)
      }
    case .median(let amount):
      let median = cohorts.flatMap { $0.compactMap(amount) }.median ?? 0
      return { sample in
        guard let value = amount(sample) else { return (0, 0) }
        if value == median { return (0.5, 1) }
        return (value > median ? 1 : 0, 1)
      }
    case .calibration:
      return { _ in (0, 0) }
    }
  }
}
