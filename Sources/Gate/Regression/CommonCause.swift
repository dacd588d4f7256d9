import Scoring
import Statistics
import TagPipeline

/// A field whose breaking accounts for the other failed checks, as a lost RN takes brands and bands with it.
package struct CommonCause: Sendable {
  private static let leastExplained = 0.8

  package var field: TagField
  /// The samples in which the field broke, among those that broke on another failed check.
  package var explained: Share

  init?(checks: [Check], changes: [SampleChange]) {
    let whole = checks.filter { $0.slice == nil }
    let failed = whole.filter { $0.status == .failed }.map(\.metric)
    // An error breaks every field at once, so it would pass for any of them.
    guard !failed.contains(.errorRate) else { return nil }
    // A field that only warns can still be what made another check fail.
    let worse = whole.filter { $0.status == .failed || $0.status == .warned }.map(\.metric)
    let suspects = TagField.allCases.map { (field: $0, metric: Metric.accuracy(of: $0)) }
      .filter { worse.contains($0.metric) }

    for (field, metric) in suspects where field != .brand {
      let others = failed.filter { $0 != metric && $0.name != metric.gate?.yieldsTo }
      let explained = changes.share {
        $0.broke.contains(where: others.contains) ? $0.broke.contains(metric) : nil
      }
      // Fields that only ever break together point to reading, and not to one of them.
      let breaksAlone = changes.contains { suspects.map(\.metric).filter($0.broke.contains) == [metric] }
      guard breaksAlone, let share = explained.value, share >= Self.leastExplained else { continue }
      self.field = field
      self.explained = explained
      return
    }
    return nil
  }
}
