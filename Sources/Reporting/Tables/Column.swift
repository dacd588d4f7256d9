import Analysis
import Foundation
import Statistics
import Tables

/// One or more columns of a CSV table: their names, beside the way to fill them.
struct Column<Row> {
  let names: [String]
  let cells: (Row) -> [String]

  static func text(_ name: String, _ value: @escaping (Row) -> String?) -> Column {
    Column(names: [name]) { [value($0) ?? ""] }
  }

  static func count(_ name: String, _ value: @escaping (Row) -> Int?) -> Column {
    text(name) { value($0).map(String.init) }
  }

  static func number(_ name: String, _ value: @escaping (Row) -> Double?) -> Column {
    text(name) { NumberStyle.plain(value($0)) }
  }

  /// A value, then the ends of its interval as `low` and `high` after `prefix`.
  static func estimate(_ name: String, prefix: String = "", _ value: @escaping (Row) -> Estimate) -> Column {
    Column(names: [name, prefix + "low", prefix + "high"]) { row in
      let estimate = value(row)
      return [estimate.value, estimate.interval?.lowerBound, estimate.interval?.upperBound].map(
        NumberStyle.plain)
    }
  }

  /// The values of metrics, under their own names.
  static func metrics(_ metrics: [Metric], of cohort: @escaping (Row) -> Cohort) -> Column {
    Column(names: metrics.map(\.rawValue)) { row in
      metrics.map { NumberStyle.plain(cohort(row).value(of: $0)) }
    }
  }
}

extension Sequence {
  /// Writes one row for each element.
  func writeCSV(_ name: String, in folder: URL, columns: [Column<Element>]) throws {
    try CSVWriter.write(
      header: columns.flatMap(\.names), rows: lazy.map { row in columns.flatMap { $0.cells(row) } },
      to: folder.appending(path: name))
  }
}
