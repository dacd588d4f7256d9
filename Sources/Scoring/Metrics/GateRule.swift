import Judging
import RunRecord

/// How the gate judges a metric, and how it words the result.
///
/// `tune` is rewarded for every gated metric that has a `benefit`. Give none to a one-sided metric, such as the share of
/// prices that are too low, which a bias would improve.
package struct GateRule: Sendable {
  /// What it takes, besides passing the tolerance, for a worsening to fail.
  package enum Failure: Sendable {
    /// It is statistically significant.
    case ifSignificant
    /// Nothing more.
    case always
    /// It is significant, or nothing else got significantly better.
    case unlessOutweighed
  }

  /// What a metric judges.
  package enum Subject: Sendable {
    /// What is claimed, and how sure the app sounds.
    case claims
    /// The estimate, against the sale. `tune` searches the price settings by these alone.
    case estimates
    /// Something that needs no label, such as errors or speed. These alone never make two runs comparable.
    case operation
  }

  /// What a record shows of the metric, for the lists of samples that changed.
  package typealias Evidence = @Sendable (SampleRecord) -> (label: String?, answer: String?)

  package var subject = Subject.claims
  package var tolerance: @Sendable (GateSettings) -> Tolerance
  /// The least tolerance of the dataset's slices, for a tolerance that is an amount.
  package var leastSliceTolerance = 0.0
  /// Whether a sample's two values can be compared at all.
  package var isComparable: (@Sendable (_ before: JudgedSample, _ after: JudgedSample) -> Bool)?
  package var fails = Failure.ifSignificant
  /// The name of a metric that counts this one's losses too. Where that got better, this one does not fail.
  package var yieldsTo: String?
  /// What a worsening means for shoppers, as a clause: "the brand is right less often".
  package var harm: String
  /// Likewise for an improvement; `nil` where the data cannot show one.
  package var benefit: String?
  package var evidence: Evidence
}

/// How far a metric may worsen.
package enum Tolerance: Sendable {
  /// In percentage points of a share.
  case points(Double)
  /// In percent of the baseline's value.
  case percent(Double)
  /// In the metric's own unit.
  case amount(Double)

  /// A slice may lose this many times the amount that the whole run may.
  private static let sliceMultiple = 5.0

  /// The wider tolerance of a slice, since a harmless change moves some slices much further than the whole.
  package func widened(by slices: GateSettings.Slices, leastAmount: Double) -> Tolerance {
    switch self {
    case .points(let points): .points(max(points, slices.tolerance))
    case .percent(let percent): .percent(max(percent, slices.percentTolerance))
    case .amount(let amount): .amount(max(amount * Self.sliceMultiple, leastAmount))
    }
  }

  /// The tolerance in the metric's own unit.
  package func allowance(from baseline: Double) -> Double {
    switch self {
    case .points(let points): points / 100
    case .percent(let percent): percent / 100 * abs(baseline)
    case .amount(let amount): amount
    }
  }
}
