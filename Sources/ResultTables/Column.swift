import Foundation
import Scoring
import Statistics
import Tables

/// One or more columns of a CSV table: their names, beside the way to fill them.
package struct Column<Row> {
  let names: [String]
  /// Adds the cells of a row to those of the columns before it.
  let fill: (Row, inout [String]) -> Void

  package init(names: [String], fill: @escaping (Row, inout [String]) -> Void) {
    self.names = names
    self.fill = fill
  }

  package static func text(_ name: String, _ value: @escaping (Row) -> String?) -> Column {
    Column(names: [name]) { row, cells in cells.append(value(row) ?? "") }
  }

  package static func count(_ name: String, _ value: @escaping (Row) -> Int?) -> Column {
    text(name) { value($0).map(String.init) }
  }

  /// `true` or `false`.
  package static func flag(_ name: String, _ value: @escaping (Row) -> Bool?) -> Column {
    text(name) { value($0).map(String.init) }
  }

  /// 1 or 0.
  package static func digit(_ name: String, _ value: @escaping (Row) -> Bool?) -> Column {
    text(name) { row in value(row).map { $0 ? "1" : "0" } }
  }

  package static func number(_ name: String, _ value: @escaping (Row) -> Double?) -> Column {
    text(name) { NumberStyle.plain(value($0)) }
  }

  /// A value, then the ends of its interval as `low` and `high` after `prefix`.
  package static func estimate(_ name: String, prefix: String = "", _ value: @escaping (Row) -> Estimate)
    -> Column
  {
    Column(names: [name, prefix + "low", prefix + "high"]) { row, cells in
      let estimate = value(row)
      let figures = [estimate.value, estimate.interval?.lowerBound, estimate.interval?.upperBound]
      cells += figures.map(NumberStyle.plain)
    }
  }

  /// The values of metrics, under their own names.
  package static func metrics(_ metrics: [Metric], of cohort: @escaping (Row) -> Cohort) -> Column {
    Column(names: metrics.map(\.name)) { row, cells in
      cells += metrics.map { NumberStyle.plain(cohort(row).value(of: $0)) }
    }
  }
}

extension Sequence {
  /// Writes one row for each element.
  package func writeCSV(_ name: String, in folder: URL, columns: [Column<Element>]) throws {
    let writer = try CSVWriter(folder.appending(path: name), header: columns.flatMap(\.names))
    var cells: [String] = []
    for row in self {
      cells.removeAll(keepingCapacity: true)
      for column in columns { column.fill(row, &cells) }
      try writer.append(cells)
    }
    try writer.commit()
  }
}
