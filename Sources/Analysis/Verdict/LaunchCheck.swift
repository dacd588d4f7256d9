import Statistics

/// One launch gate, applied to a run.
package struct LaunchCheck: Sendable {
  package enum Gate: CaseIterable, Sendable {
    case brandAccuracy, highBandAccuracy, bandOrder, errorRate, rangeCoverage, latency
  }

  package enum Status: Sendable {
    case passed
    case failed
    /// The interval lies on both sides of the limit.
    case undecided
    /// The run has nothing to judge it by.
    case unmeasured
  }

  package enum Limit: Sendable {
    case atLeast(Double)
    case atMost(Double)

    func status(of interval: ClosedRange<Double>?) -> Status {
      guard let interval else { return .unmeasured }
      return switch self {
      case .atLeast(let limit):
        interval.lowerBound >= limit ? .passed : interval.upperBound < limit ? .failed : .undecided
      case .atMost(let limit):
        interval.upperBound <= limit ? .passed : interval.lowerBound > limit ? .failed : .undecided
      }
    }
  }

  private static let mostSamplesWorthNaming = 100_000

  package var gate: Gate
  package var limit: Limit
  package var estimate: Estimate
  package var status: Status

  /// About how many samples would decide an undecided share, if it stayed as it is.
  package var samplesToDecide: Int? {
    guard status == .undecided, gate != .bandOrder, let value = estimate.value else { return nil }
    let sizes = sequence(first: estimate.count + 1) { $0 + max(1, $0 / 50) }
    return sizes.prefix { $0 <= Self.mostSamplesWorthNaming }.first { size in
      // Both roundings must decide it, or a lucky one would name too few.
      [FloatingPointRoundingRule.down, .up].allSatisfy { rule in
        let share = Share(hits: Int((value * Double(size)).rounded(rule)), of: size)
        return limit.status(of: share.wilsonInterval) != .undecided
      }
    }
  }
}

extension LaunchCheck {
  init(_ gate: Gate, _ estimate: Estimate, _ limit: Limit) {
    self.init(gate: gate, limit: limit, estimate: estimate, status: limit.status(of: estimate.interval))
  }
}
