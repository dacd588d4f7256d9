import Foundation
import Scoring

/// Runs in the order of time, with what changed between them.
package struct History: Sendable {
  /// The most recent finished nights that a trend looks at.
  package static let trendWindow = 90
  private static let daysInWeek = 7

  /// Every night, the oldest first.
  package let nights: [PastRun]
  /// The nights that finished, each with how it differs from the one before.
  package let finished: [(night: PastRun, changes: [SetupChange])]

  package init(_ nights: [PastRun]) throws {
    self.nights = nights.sorted { ($0.manifest.time, $0.name) < ($1.manifest.time, $1.name) }
    let finished = self.nights.filter { $0.status != .unfinished }
    self.finished = try finished.indices.map { index in
      let previous = finished[max(index - 1, 0)].manifest
      return (finished[index], try SetupChange.all(from: previous, to: finished[index].manifest))
    }
  }

  /// `nil` when too few nights measured the metric.
  package func trend(of metric: Metric) -> Trend? {
    var points: [Trend.Point] = []
    var isNewDataset = false
    for (night, changes) in finished.suffix(Self.trendWindow) {
      if changes.contains(where: { $0.kind == .dataset }) { isNewDataset = true }
      guard let value = night.metrics[metric]?.value else { continue }
      points.append(Trend.Point(value: value, isNewDataset: isNewDataset && !points.isEmpty))
      isNewDataset = false
    }
    return Trend(metric, points: points)
  }

  /// The night to compare the latest with: the last of `candidates` that is a week older, or else the oldest.
  package func weekAgo(among candidates: (PastRun) -> Bool) -> PastRun? {
    guard let today = finished.last?.night.day else { return nil }
    let earlier = finished.dropLast().map(\.night).filter(candidates)
    let weekOld = earlier.last { night in
      let age = night.day?.distance(to: today) ?? 0
      return age >= Self.daysInWeek
    }
    return weekOld ?? earlier.first
  }
}
