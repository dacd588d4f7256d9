import Foundation

/// A summary of some observations, and of each resample of them.
package struct Resampled<Summary: Sendable>: Sendable {
  /// A 95% interval leaves out one result in so many at each end.
  private static var resultsPerTail: Int { 40 }

  let whole: Summary
  let resamples: [Summary]
  /// The number of observations.
  let count: Int

  package func estimate(_ measure: (Summary) -> Double?) -> Estimate {
    guard let value = measure(whole) else { return Estimate(count: count) }
    let results = resamples.compactMap(measure).sorted()
    guard !results.isEmpty else { return Estimate(value: value, count: count) }

    let tail = results.count / Self.resultsPerTail
    // Resampling inflates a calibration error, which could leave the value outside its own interval.
    let low = min(value, results[tail])
    let high = max(value, results[results.count - 1 - tail])
    return Estimate(value: value, interval: low...high, count: count)
  }

  /// The chance of so large a rise in `measure` since `earlier`, were there truly none, by the normal approximation.
  ///
  /// Both must hold the same groups, since their resamples are then the same draws: a paired bootstrap.
  package func pValue(ofRiseSince earlier: Resampled, in measure: (Summary) -> Double?) -> Double {
    func rise(from before: Summary, to after: Summary) -> Double? {
      guard let before = measure(before), let after = measure(after) else { return nil }
      return after - before
    }
    let rises = zip(earlier.resamples, resamples).compactMap(rise)
    guard let observed = rise(from: earlier.whole, to: whole), let mean = rises.mean,
      let variance = rises.map({ ($0 - mean) * ($0 - mean) }).mean, variance > 0
    else { return 1 }
    return erfc(observed / (2 * variance).squareRoot()) / 2
  }
}
