import Judging
import RunRecord
import Statistics

/// What repairing one cause of failure could bring.
package struct Opportunity: Sendable {
  package var failure: FailureCount
  /// The first metric, of the brand, the other fields and the price, that the cause holds down.
  package var metric: Metric
  /// The rise in that metric if every such sample came right; a later stage may still fail some.
  package var gain: Double

  /// The causes that cost brand accuracy, then the others, each by falling gain.
  package static func ranked(in evaluation: Evaluation) -> [Opportunity] {
    let opportunities = evaluation.failures.map { Opportunity($0, in: evaluation) }
    let sorted = opportunities.sorted { $0.gain > $1.gain }
    return sorted.filter { $0.metric == .brandAccuracy } + sorted.filter { $0.metric != .brandAccuracy }
  }

  private init(_ failure: FailureCount, in evaluation: Evaluation) {
    let cohort = evaluation.all.filter { $0.failure == failure.cause }
    let candidates: [Metric] =
      switch failure.cause {
      case .fieldMissed, .fieldWrong: [.readRate, .wrongClaimRate]
      case .noComps: [.pricedRate]
      case .priceOutsideRange: [.rangeCoverage]
      default: [.brandAccuracy, .readRate, .pricedRate, .errorRate]
      }
    func misses(_ metric: Metric) -> Double {
      let part = cohort[metric]
      guard let share = part.value else { return 0 }
      return Double(part.count) * (metric.isHigherBetter ? 1 - share : share)
    }
    self.failure = failure
    metric = candidates.first { misses($0) > 0 } ?? candidates[0]
    gain = misses(metric) / Double(max(evaluation[metric].count, 1))
  }
}
