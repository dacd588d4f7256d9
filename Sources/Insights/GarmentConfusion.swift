import Judging
import RunRecord

/// How often each labelled family of garment was taken for each other.
package struct GarmentConfusion: Sendable {
  package struct Row: Sendable {
    package var label: String
    /// By the family claimed; `nil` for no claim.
    package var counts: [String?: Int]

    package var total: Int { counts.values.reduce(0, +) }
  }

  /// The commonest label first.
  package let rows: [Row]
  /// The families claimed, those that are labels first and in the rows' order.
  package let claims: [String]

  package init(_ records: [SampleRecord]) {
    var counts: [String: [String?: Int]] = [:]
    for record in records {
      guard let first = record.garmentLabel?.split(separator: "|").first else { continue }
      let claim = record.garment.map(GarmentKey.of)
      // A label with several choices counts under the one that was met.
      let label = record.isGarmentRight == true ? claim : nil
      counts[label ?? GarmentKey.of(String(first)), default: [:]][claim, default: 0] += 1
    }
    rows = counts.map(Row.init).sorted { (-$0.total, $0.label) < (-$1.total, $1.label) }
    let claimed = Set(counts.values.flatMap(\.keys).compactMap(\.self))
    claims = rows.map(\.label).filter(claimed.contains) + claimed.subtracting(counts.keys).sorted()
  }
}
