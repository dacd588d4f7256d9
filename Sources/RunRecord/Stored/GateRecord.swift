/// How a run fared against its baseline.
package enum GateVerdict: String, Codable, Sendable {
  case passed
  case warned
  case failed
  case notComparable = "not_comparable"
}

/// gate.json: the verdict, for scripts.
package struct GateRecord: VersionedDocument, Codable, Sendable {
  static let currentFormatVersion = 1

  var formatVersion = currentFormatVersion
  package var verdict: GateVerdict
  /// The names of the checks that failed.
  package var failed: [String]?
  /// The names of the checks that got significantly better.
  package var improved: [String]?

  package init(verdict: GateVerdict, failed: [String], improved: [String]) {
    self.verdict = verdict
    self.failed = failed
    self.improved = improved
  }
}
