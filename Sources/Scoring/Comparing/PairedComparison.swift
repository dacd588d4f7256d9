import Statistics

/// One metric on the same samples before and after a change, with garments as the unit of evidence.
///
/// The gate, the launch verdict, rankings, the history and tuning all compare this way.
package struct PairedComparison: Sendable {
  /// Which garments got better and which worse. Comparisons that agree in this are one piece of evidence.
  package struct Evidence: Hashable, Sendable {
    fileprivate var better: [Int] = []
    fileprivate var worse: [Int] = []
  }

  package let metric: Metric
  /// The samples that got notably worse, and notably better.
  package private(set) var broke = 0
  package private(set) var fixed = 0
  /// The samples that have a value before the change and none after it.
  package private(set) var unanswered = 0
  package private(set) var evidence = Evidence()
  /// The test of the garments' gains, so that a rise is always for the better.
  package let test: SignFlipTest
  private var means = PairedMeans()
  /// The sum of the garments' changes, whatever their signs.
  private var totalMovement = 0.0

  package init(_ metric: Metric, before: Cohort, after: Cohort) {
    self.init(PairedValues(metric, before: before, after: after))
  }

  /// Compares all the samples, or those at `indices`, which must rise.
  package init(_ values: PairedValues, at indices: [Int]? = nil) {
    metric = values.metric
    let indices = indices ?? Array(values.garments.indices)
    var gains: [Double] = []
    var garment = (size: 0, before: 0.0, after: 0.0)
    for (offset, index) in indices.enumerated() {
      if let old = values.before[index], let new = values.after[index] {
        garment = (garment.size + 1, garment.before + old, garment.after + new)
        if let isFixed = values.isFixed(at: index) {
          if isFixed { fixed += 1 } else { broke += 1 }
        }
      } else if values.before[index] != nil {
        unanswered += 1
      }

      let name = values.garments[index]
      let isLastOfGarment = offset + 1 == indices.count || values.garments[indices[offset + 1]] != name
      guard isLastOfGarment, garment.size > 0 else { continue }
      means.addGroup(size: garment.size, before: garment.before, after: garment.after)
      let gain = metric.isHigherBetter ? garment.after - garment.before : garment.before - garment.after
      if gain > Rounding.allowance { evidence.better.append(name) }
      if gain < -Rounding.allowance { evidence.worse.append(name) }
      gains.append(gain)
      totalMovement += abs(gain)
      garment = (0, 0, 0)
    }
    test = SignFlipTest(differences: gains)
  }

  package var samples: Int { means.samples }

  package var garments: Int { means.groups }

  /// Whether any garment's value changed.
  package var hasMoved: Bool { evidence != Evidence() }

  package var before: Double? { means.before.map(metric.measure.figure(forMean:)) }

  package var after: Double? { means.after.map(metric.measure.figure(forMean:)) }

  /// `after` less `before`, with its interval.
  package var change: Estimate {
    means.rise(isShare: metric.unit == .share).map(difference(forRise:))
  }

  /// How much better it got, in the metric's unit; below zero if it got worse.
  package var gain: Double {
    let rise = (after ?? 0) - (before ?? 0)
    guard abs(rise) > Rounding.allowance else { return 0 }
    return metric.isHigherBetter ? rise : -rise
  }

  /// The 95% margin of error of the gain of so many of its garments, drawn at random.
  ///
  /// An amount can gain much on a few garments and lose a little on the rest, and a draw of only the rest
  /// then looks significantly worse. A share's gains and losses are of one size, so it needs no allowance.
  package func allowanceForSkew(among drawn: Int) -> Double {
    guard metric.unit != .share, let interval = change.interval else { return 0 }
    return (interval.upperBound - interval.lowerBound) / 2 * (Double(garments) / Double(drawn)).squareRoot()
  }

  /// Whether it moved further than the tolerance and a `margin` on top, either way.
  package func exceeds(_ tolerance: Tolerance, by margin: Double = 0) -> Bool {
    isPast(tolerance, abs(gain) - margin)
  }

  /// Whether it would have, had every garment that changed done so the same way.
  package func couldExceed(_ tolerance: Tolerance) -> Bool {
    samples > 0 && isPast(tolerance, difference(forRise: totalMovement / Double(samples)))
  }

  private func isPast(_ tolerance: Tolerance, _ distance: Double) -> Bool {
    distance > tolerance.allowance(from: before ?? 0) + Rounding.allowance
  }

  /// How far the figure moves when the mean of the samples' values rises so far.
  private func difference(forRise rise: Double) -> Double {
    let start = means.before ?? 0
    return metric.measure.figure(forMean: start + rise) - metric.measure.figure(forMean: start)
  }
}
