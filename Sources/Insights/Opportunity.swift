import Judging
import RunRecord
import Scoring
import Statistics

/// What one piece of work could bring.
package struct Opportunity: Sendable {
  /// The cause of failure that it would repair; `nil` for asking shoppers for a second tag photo.
  package var cause: FailureCause?
  /// The samples that it bears on, in dataset order.
  package var ids: [String]
  /// The first metric, of the brand, the other fields and the price, that it would raise.
  package var metric: Metric
  package var gain: Double
  /// Whether a replay measured the gain. If not, it is what the metric would gain if every such sample came right.
  package var isMeasured = false

  /// The measured gains and those for the brand, then the others, each by falling gain.
  package static func ranked(in evaluation: Evaluation, catalogGain: Opportunity?) -> [Opportunity] {
    let bounds = evaluation.failures.filter { $0.cause != catalogGain?.cause }.map {
      Opportunity($0, in: evaluation)
    }
    let measured = [catalogGain, secondPhoto(in: evaluation)].compactMap(\.self)
    let sorted = (measured + bounds).sorted { $0.gain > $1.gain }
    return sorted.filter(\.comesFirst) + sorted.filter { !$0.comesFirst }
  }

  private var comesFirst: Bool { gain > 0 && (isMeasured || metric == .brandAccuracy) }

  /// The run itself replayed each sample with two tag photos.
  private static func secondPhoto(in evaluation: Evaluation) -> Opportunity? {
    guard let replay = SecondPhotoGain(evaluation) else { return nil }
    let moreRead = replay.withTwo.share(of: .readRate).hits - replay.withOne.share(of: .readRate).hits
    guard moreRead > 0 else { return nil }
    return Opportunity(
      ids: evaluation.run.records.filter { $0.withSecondTagPhoto != nil }.map(\.id), metric: .readRate,
      gain: Double(moreRead) / Double(evaluation[.readRate].count), isMeasured: true)
  }
}

extension Opportunity {
  fileprivate init(_ failure: FailureCount, in evaluation: Evaluation) {
    let cohort = evaluation.all.filter { $0.failure == failure.cause }
    let candidates: [Metric] =
      switch failure.cause {
      case .fieldMissed, .fieldWrong: [.readRate, .wrongClaimRate]
      case .noComps: [.pricedRate]
      case .priceOutsideRange, .poorCompRetrieval, .compMismatch, .outlierDistortion, .miscalibration:
        [.rangeCoverage]
      default: [.brandAccuracy, .readRate, .pricedRate, .errorRate]
      }
    func misses(_ metric: Metric) -> Double {
      let part = cohort.plainEstimate(of: metric)
      guard let share = part.value else { return 0 }
      return Double(part.count) * (metric.isHigherBetter ? 1 - share : share)
    }
    cause = failure.cause
    ids = failure.ids
    metric = candidates.first { misses($0) > 0 } ?? candidates[0]
    gain = misses(metric) / Double(max(evaluation[metric].count, 1))
  }
}
