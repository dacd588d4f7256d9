import Statistics
import TagPipeline

/// A field whose breaking accounts for the other failed checks, as a lost RN takes brands and bands with it.
package struct CommonCause: Sendable {
  private static let leastExplained = 0.8

  package var field: TagField
  /// The samples in which the field broke, among those that broke on another failed check.
  package var explained: Share

  init?(checks: [Check], changes: [SampleChange]) {
    let failed = checks.filter { $0.slice == nil && $0.status == .failed }.sorted { $0.broke > $1.broke }.map(
      \.criterion)
    let fields = failed.compactMap { criterion in TagField.allCases.first { criterion == .right($0) } }
    // An error breaks every field at once, so it would pass for any of them.
    guard let field = fields.first, !failed.contains(.noError) else { return nil }
    let others = failed.filter { $0 != .right(field) }
    self.field = field
    explained = changes.share {
      $0.broke.contains(where: others.contains) ? $0.broke.contains(.right(field)) : nil
    }
    // Fields that only ever break together point to reading, and not to one of them.
    let breaksAlone = changes.contains { change in
      change.broke.contains(.right(field))
        && !fields.dropFirst().contains { change.broke.contains(.right($0)) }
    }
    guard breaksAlone, explained.value ?? 0 >= Self.leastExplained else { return nil }
  }
}
