import Basics
import RunRecord

/// What a sample's split lets it be used for.
package enum SplitRole: Sendable {
  /// Thresholds and settings are fitted on it.
  case fit
  /// What was fitted is tested on it.
  case test
}

/// The role of each sample of one dataset, by the names of its splits in any letter case.
package struct SplitRoles: Sendable {
  private static let fitNames: Set = ["tuning", "train", "calibration"]
  private static let validationNames: Set = ["validation", "val", "dev"]

  /// Whether the dataset names its own splits. If not, a hash puts each garment in a half.
  package let areNamed: Bool
  private let testNames: Set<String>

  package init(splits: some Sequence<String?>) {
    let names = Set(Set(splits).compactMap { $0?.lowercased() })
    // Beside a validation split, `test` is kept for a final look.
    testNames = names.isDisjoint(with: Self.validationNames) ? ["test"] : Self.validationNames
    areNamed = !names.isDisjoint(with: Self.fitNames.union(testNames))
  }

  /// Whether this is the split that informs no decision.
  package static func isHoldout(_ split: String?) -> Bool { split?.lowercased() == "holdout" }

  /// `nil` for a sample that is not used.
  package func role(ofSample id: String, group: String?, split: String?) -> SplitRole? {
    guard !Self.isHoldout(split) else { return nil }
    guard areNamed else { return Self.half(ofSample: id, inGroup: group) }
    guard let name = split?.lowercased() else { return nil }
    if Self.fitNames.contains(name) { return .fit }
    return testNames.contains(name) ? .test : nil
  }

  /// A garment keeps its half as the dataset grows, so that none is ever fitted on and later tested on.
  package static func half(ofSample id: String, inGroup group: String?) -> SplitRole {
    let lot = Digest.number(of: SampleRecord.groupKey(id: id, group: group), for: "calibration half")
    return lot.isMultiple(of: 2) ? .fit : .test
  }
}
