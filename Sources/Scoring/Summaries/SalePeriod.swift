import Judging
import TagPipeline

/// The priced samples that sold within some days, so that drift can be seen.
package struct SalePeriod: Sendable {
  private static let mostPeriods = 18

  /// The first and the last day on which one of them sold.
  package let first: Day
  package let last: Day
  /// The days from the run's first sale to `first`.
  package let offset: Int
  package let cohort: Cohort

  /// Periods of equal length, the earliest first; one without a sale is left out.
  static func all(of cohort: Cohort) -> [SalePeriod] {
    let days = cohort.values { $0.price == nil ? nil : $0.saleDay }
    guard let start = days.compactMap(\.self).min(), let end = days.compactMap(\.self).max() else {
      return []
    }
    let length = start.distance(to: end) / mostPeriods + 1
    let dated = days.indices.compactMap { index in days[index].map { (index: index, day: $0) } }
    let periods = Dictionary(grouping: dated) { start.distance(to: $0.day) / length }
    return periods.sorted { $0.key < $1.key }.map { _, sales in
      let first = sales.map(\.day).min() ?? start
      return SalePeriod(
        first: first, last: sales.map(\.day).max() ?? end, offset: start.distance(to: first),
        cohort: cohort.subset(at: sales.map(\.index)))
    }
  }
}
