/// The mean of a value before and after a change, on the same samples, which come in groups that change together.
package struct PairedMeans: Sendable {
  package private(set) var samples = 0
  package private(set) var groups = 0
  private var totalBefore = 0.0
  private var totalAfter = 0.0
  private var sumOfSquares = 0.0
  private var sumOfProducts = 0.0
  private var sumOfSquaredSizes = 0.0

  package init() {}

  /// Adds a group of `size` samples, with the sums of their values.
  package mutating func addGroup(size: Int, before: Double, after: Double) {
    let rise = after - before
    samples += size
    groups += 1
    totalBefore += before
    totalAfter += after
    sumOfSquares += rise * rise
    sumOfProducts += rise * Double(size)
    sumOfSquaredSizes += Double(size * size)
  }

  package var before: Double? { samples > 0 ? totalBefore / Double(samples) : nil }

  package var after: Double? { samples > 0 ? totalAfter / Double(samples) : nil }

  /// The rise of the mean, with a normal interval whose variance is clustered by group.
  ///
  /// For a share, half a group is imagined to change each way (Agresti and Min), or few changes would look certain.
  package func rise(isShare: Bool) -> Estimate {
    guard samples > 0 else { return Estimate() }
    let mean = (totalAfter - totalBefore) / Double(samples)
    let scatter = max(0, sumOfSquares - 2 * mean * sumOfProducts + mean * mean * sumOfSquaredSizes)
    let padding = isShare ? sumOfSquaredSizes / Double(groups) : 0
    let reach = normalQuantile95 * (scatter + padding).squareRoot() / Double(samples)
    let bound = isShare ? 1 : Double.infinity
    return Estimate(
      value: mean, interval: max(-bound, mean - reach)...min(bound, mean + reach), count: samples)
  }
}
