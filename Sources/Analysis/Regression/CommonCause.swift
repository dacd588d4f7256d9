import Statistics
import TagPipeline

/// A field whose breaking accounts for the other failed checks, as a lost RN takes brands and bands with it.
package struct CommonCause: Sendable {
  private static let leastExplained = 0.8

  package var field: TagField
  /// The samples in which the field broke, among those that broke on another failed check.
  package var explained: Share

  init?(checks: [Check], changes: [SampleChange]) {
    // A field that only warns can still be what made another check fail.
    let suspects = checks.filter { $0.slice == nil && [.failed, .warned].contains($0.status) }
    let worse = suspects.sorted { $0.broke > $1.broke }
    let failed = worse.filter { $0.status == .failed }.map(\.criterion)
    let fields = worse.compactMap { check in TagField.allCases.first { check.criterion == .right($0) } }
    // An error breaks every field at once, so it would pass for any of them.
    guard !failed.contains(.noError) else { return nil }
    let causes = fields.compactMap { Self($0, among: fields, failed: failed, changes: changes) }
    guard let cause = causes.first else { return nil }
    self = cause
  }

  private init?(_ field: TagField, among fields: [TagField], failed: [Criterion], changes: [SampleChange]) {
    let others = failed.filter { $0 != .right(field) }
    self.field = field
    explained = changes.share {
      $0.broke.contains(where: others.contains) ? $0.broke.contains(.right(field)) : nil
    }
    // Fields that only ever break together point to reading, and not to one of them.
    let breaksAlone = changes.contains { change in
      fields.filter { change.broke.contains(.right($0)) } == [field]
    }
    guard breaksAlone, let share = explained.value, share >= Self.leastExplained else { return nil }
  }
}
