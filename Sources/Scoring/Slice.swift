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
  package typealias Positions = (name: Name, positions: [Int])

  package let name: Name
  package let cohort: Cohort
}

extension Cohort {
  /// The positions of each slice's samples, by column and then by value.
  package func positions(bySlice slices: (JudgedSample) -> NamedValues<String>) -> [Slice.Positions] {
    var positions: [Slice.Name: [Int]] = [:]
    for position in indices {
      for (column, value) in slices(self[position]) {
        positions[Slice.Name(column: column, value: value), default: []].append(position)
      }
    }
    return positions.sorted { $0.key < $1.key }.map { (name: $0.key, positions: $0.value) }
  }
}
