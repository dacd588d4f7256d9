import RunRecord
import Statistics

/// The samples that went wrong for one cause.
package struct FailureCount: Sendable {
  private static let exampleCount = 3

  package let cause: FailureCause
  /// Its part of the samples that went wrong.
  package let share: Share
  /// Their ids, in dataset order.
  package let ids: [String]

  package var count: Int { share.hits }

  /// The ids of a few of them, whatever the dataset's order.
  package var examples: [String] { Array(ids.sorted().prefix(Self.exampleCount)) }

  /// The causes that occur, the commonest first.
  static func all(in records: [SampleRecord]) -> [FailureCount] {
    var idsByCause: [FailureCause: [String]] = [:]
    for index in records.indices {
      if let cause = records[index].failure { idsByCause[cause, default: []].append(records[index].id) }
    }
    let total = idsByCause.values.map(\.count).reduce(0, +)
    let counts = FailureCause.allCases.compactMap { cause in
      idsByCause[cause].map { FailureCount(cause: cause, share: Share(hits: $0.count, of: total), ids: $0) }
    }
    return counts.sorted { $0.count > $1.count }
  }
}
