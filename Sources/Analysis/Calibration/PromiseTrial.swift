import Statistics

/// One promise of a band, put to the test garments.
package struct PromiseTrial: Sendable {
  package enum Finding: Hashable, Sendable {
    case proved
    /// The band is above its target so far. It needs this many more test garments; `nil` for too many to plan.
    case needsMore(Int?)
    /// The band is not above its target; `surely` when that is more than chance.
    case fallsShort(surely: Bool)

    /// Orders the findings by how far they are from a proof.
    var shortfall: (grade: Int, garments: Int) {
      switch self {
      case .proved: (0, 0)
      case .needsMore(let more): (1, more ?? .max)
      case .fallsShort(let surely): (surely ? 3 : 2, 0)
      }
    }
  }

  package let promise: BandPromise
  package let test: TargetTest
  /// The garments that keep the promise.
  package let kept: Share
  package let finding: Finding

  init(_ promise: BandPromise, on garments: Cohort, confidence: Double) {
    let test = promise.test(confidence: confidence)
    let kept = promise.kept(among: garments)
    self.promise = promise
    self.test = test
    self.kept = kept

    let share = kept.value ?? 1
    if test.proves(kept) {
      finding = .proved
    } else if share > test.target {
      finding = .needsMore(test.trialsNeeded(at: share).map { max(1, $0 - kept.count) })
    } else {
      finding = .fallsShort(surely: test.refutes(kept))
    }
  }

  /// The share that keeps the promise at least, with the test's confidence.
  package var lowerBound: Double? {
    kept.count > 0 ? kept.exactBounds(confidence: test.confidence).lowerBound : nil
  }
}
