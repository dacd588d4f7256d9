import Judging
import RunRecord

/// The samples that share a value in one slice column.
package struct Slice: Sendable {
  package struct Name: Hashable, Comparable, Sendable {
    package var column: String
    package var value: String

    package init(column: String, value: String) {
      self.column = column
      self.value = value
    }

    package static func < (first: Name, second: Name) -> Bool {
      (first.column, first.value) < (second.column, second.value)
    }
  }

  /// Where the samples of a slice are in a cohort.
  package typealias Members = (name: Name, indices: [Int])

  package let name: Name
  package let cohort: Cohort
}

extension Cohort {
  /// The indices of each slice's samples, by column and then by value.
  package func indices(bySlice slices: (JudgedSample) -> [String: String]) -> [Slice.Members] {
    var members: [Slice.Name: [Int]] = [:]
    for index in indices {
      for (column, value) in slices(self[index]) {
        members[Slice.Name(column: column, value: value), default: []].append(index)
      }
    }
    return members.sorted { $0.key < $1.key }.map { (name: $0.key, indices: $0.value) }
  }
}
