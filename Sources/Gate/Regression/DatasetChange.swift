/// How a sample differs between two runs' datasets.
package struct DatasetChange: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case removed
    case added
    case relabelled
    /// The run's aliases and the baseline's disagree on whether its brand is right.
    case realiased = "relabelled_by_alias"
    case photoChanged = "photo_changed"
  }

  package var id: String
  package var kind: Kind
  /// For a relabelling: the column, and its cell in the baseline and in the run.
  package var column: String?
  package var before: String?
  package var after: String?
}
