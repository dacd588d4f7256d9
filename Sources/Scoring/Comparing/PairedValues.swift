import Judging

/// Each sample's value of one metric on two sides of a comparison.
package struct PairedValues: Sendable {
  /// A sample counts as broken or fixed when its value moves this far, which any change of a right answer does.
  private static let notableChange = 0.25

  package let metric: Metric
  let before: [Double?]
  let after: [Double?]
  /// Each sample's garment. A garment's samples lie side by side.
  let garments: [Int]

  /// The cohorts hold the same samples in the same order.
  package init(_ metric: Metric, before: Cohort, after: Cohort) {
    self.metric = metric
    var old = before.values(metric.pairedValue)
    if let isComparable = metric.gate?.isComparable {
      for index in old.indices where !isComparable(before[index], after[index]) {
        old[index] = nil
      }
    }
    self.before = old
    self.after = after.values(metric.pairedValue)
    garments = after.values { $0.group }
  }

  /// Compares the samples with a reference, such as the plain answer, in place of another run.
  package init(_ metric: Metric, of cohort: Cohort, against reference: (JudgedSample) -> Double?) {
    self.metric = metric
    before = cohort.values(reference)
    after = cohort.values(metric.pairedValue)
    garments = cohort.values { $0.group }
  }

  package var isUnchanged: Bool { before == after }

  /// Whether the sample at `index` got notably better or worse; `nil` if neither.
  package func isFixed(at index: Int) -> Bool? {
    guard let old = before[index], let new = after[index], abs(new - old) >= Self.notableChange else {
      return nil
    }
    return (new > old) == metric.isHigherBetter
  }
}
