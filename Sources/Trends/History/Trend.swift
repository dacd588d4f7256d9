import Scoring
import Statistics

/// A metric's drift over many nights, which no gate between two neighbouring nights can see.
package struct Trend: Sendable {
  package enum Direction: Sendable {
    case worse, steady, better
  }

  /// What became of the jumps on nights when the dataset changed.
  package enum DatasetJumps: Sendable {
    case absent
    case leftOut
    /// They were too many to leave out.
    case included
  }

  struct Point {
    var value: Double
    var isNewDataset: Bool
  }

  package static let fewestNights = 7
  private static let smallestChange = 0.005
  /// The normal quantile of a two-sided test at 1%.
  private static let criticalValue = 2.576
  /// The most nights at each end that the change is measured between.
  private static let mostNightsAtEnd = 5
  /// Levels are in millionths, as the tables give them, so that equal levels stay equal.
  private static let levelsPerUnit = 1e6

  package let metric: Metric
  package let nights: Int
  /// From the median of the first few nights to that of the last few.
  package let change: Double
  package let direction: Direction
  package let datasetJumps: DatasetJumps

  init?(_ metric: Metric, points: [Point]) {
    guard points.count >= Self.fewestNights else { return nil }
    self.metric = metric
    nights = points.count
    let jumps = points.count(where: \.isNewDataset)
    datasetJumps = if jumps == 0 { .absent } else if 2 * jumps < points.count { .leftOut } else { .included }

    let levels = Self.levels(of: points, leavingOutJumps: datasetJumps == .leftOut)
    let few = min(Self.mostNightsAtEnd, levels.count / 3)
    let first = Array(levels.prefix(few)).median ?? 0
    let last = Array(levels.suffix(few)).median ?? 0
    change = (last - first) / Self.levelsPerUnit

    let evidence = Self.mannKendall(levels) * (change < 0 ? -1 : 1)
    if evidence > Self.criticalValue, abs(change) >= Self.smallestChange {
      direction = (change > 0) == metric.isHigherBetter ? .better : .worse
    } else {
      direction = .steady
    }
  }

  private static func levels(of points: [Point], leavingOutJumps: Bool) -> [Double] {
    var offset = 0.0
    var levels: [Double] = []
    for (index, point) in points.enumerated() {
      if leavingOutJumps, point.isNewDataset { offset += point.value - points[index - 1].value }
      levels.append(((point.value - offset) * levelsPerUnit).rounded())
    }
    return levels
  }

  /// The Mann-Kendall statistic in standard deviations, with the variance corrected for ties.
  private static func mannKendall(_ values: [Double]) -> Double {
    var rises = 0
    for (index, later) in values.enumerated() {
      for earlier in values[..<index] where earlier != later { rises += later > earlier ? 1 : -1 }
    }
    func spread(_ count: Int) -> Int { count * (count - 1) * (2 * count + 5) }
    let ties = Dictionary(grouping: values, by: \.self).values.map { spread($0.count) }.reduce(0, +)
    let variance = Double(spread(values.count) - ties) / 18
    return variance > 0 ? Double(rises - rises.signum()) / variance.squareRoot() : 0
  }
}
