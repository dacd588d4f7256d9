import Basics
import Judging
import RunRecord
import Statistics

/// Some of a run's samples, of which any metric can be asked.
///
/// The photos of each garment lie side by side, in an order that does not depend on the dataset's.
package final class Cohort: RandomAccessCollection, Sendable {
  /// The samples of the whole run, which all its cohorts share.
  private let table: [JudgedSample]
  /// The rows of `table` that are in this cohort, in rising order.
  private let rows: [Int]
  private let judgesShownPrices: Bool
  private let estimates = Memo<Metric, Estimate>()
  private let resamples = Memo<JudgedScore, Resampled<ScoreTally>>()

  private init(table: [JudgedSample], rows: [Int], judgesShownPrices: Bool) {
    self.table = table
    self.rows = rows
    self.judgesShownPrices = judgesShownPrices
  }

  /// Each sample's `recordIndex` is its record's index in `records`.
  package convenience init(judging records: [SampleRecord], terms: JudgingTerms) {
    let groups = records.parallelBatches { $0.map { $0.groupNumber } }
    let order = records.indices.sorted { first, second in
      guard groups[first] == groups[second] else { return groups[first] < groups[second] }
      return records[first].id < records[second].id
    }
    self.init(order.map { ($0, groups[$0]) }, terms: terms) { records[$0] }
  }

  private convenience init(
    _ order: [(index: Int, group: Int)], terms: JudgingTerms, record: @Sendable (Int) -> SampleRecord
  ) {
    let table = order.parallelBatches {
      $0.map { JudgedSample(record($0.index), recordIndex: $0.index, group: $0.group, terms: terms) }
    }
    self.init(table: table, rows: Array(table.indices), judgesShownPrices: false)
  }

  /// The same samples in the same order, with other answers. `record` is given each one's `recordIndex`.
  package func rejudged(on terms: JudgingTerms, record: @Sendable (Int) -> SampleRecord) -> Cohort {
    Cohort(values { ($0.recordIndex, $0.group) }, terms: terms, record: record)
  }

  /// These samples, of which those at `indices` are replaced by the samples of `others`.
  package func replacing(at indices: [Int], with others: Cohort) -> Cohort {
    var table = values { $0 }
    for (index, other) in zip(indices, others) { table[index] = other }
    return Cohort(table: table, rows: Array(table.indices), judgesShownPrices: false)
  }

  /// A whole run, judged on its own terms.
  package convenience init(_ run: Run) { self.init(judging: run.records, terms: JudgingTerms(run)) }

  package var startIndex: Int { 0 }

  package var endIndex: Int { rows.count }

  package subscript(index: Int) -> JudgedSample {
    let sample = table[rows[index]]
    return judgesShownPrices ? sample.asShown : sample
  }

  /// Visits the samples in order, several times as fast as a `for` loop, whose iterator copies each one again.
  func forEachSample(_ visit: (JudgedSample) -> Void) {
    if judgesShownPrices {
      for row in rows { visit(table[row].asShown) }
    } else {
      for row in rows { visit(table[row]) }
    }
  }

  /// One value for each sample.
  package func values<Value>(_ transform: (JudgedSample) -> Value) -> [Value] {
    var values: [Value] = []
    values.reserveCapacity(count)
    forEachSample { values.append(transform($0)) }
    return values
  }

  package func compactMap<Value>(_ transform: (JudgedSample) -> Value?) -> [Value] {
    var values: [Value] = []
    forEachSample { if let value = transform($0) { values.append(value) } }
    return values
  }

  package func count(where isCounted: (JudgedSample) -> Bool) -> Int {
    var count = 0
    forEachSample { if isCounted($0) { count += 1 } }
    return count
  }

  /// The metric with its interval, computed when first asked for.
  package subscript(metric: Metric) -> Estimate {
    estimates.value(for: metric) { metric.estimate(in: self) }
  }

  /// The resamples that all measures of a score's calibration share.
  func resampledTallies(of score: JudgedScore) -> Resampled<ScoreTally> {
    resamples.value(for: score) {
      Bootstrap.tallies(
        of: compactMap { sample in score.trial(sample).map { ($0.score, $0.isCorrect, sample.group) } })
    }
  }

  /// The samples in the order of their records.
  package var inDatasetOrder: some Collection<JudgedSample> {
    let recordIndices = values { $0.recordIndex }
    return indices.sorted { recordIndices[$0] < recordIndices[$1] }.lazy.map { self[$0] }
  }

  /// The same samples, judged by the prices that shoppers saw.
  package var asShown: Cohort { Cohort(table: table, rows: rows, judgesShownPrices: true) }

  package func filter(_ isIncluded: (JudgedSample) -> Bool) -> Cohort {
    let isIncluded = values(isIncluded)
    return subset(at: indices.filter { isIncluded[$0] })
  }

  /// The samples at `indices`, which must rise.
  package func subset(at indices: [Int]) -> Cohort {
    Cohort(table: table, rows: indices.map { rows[$0] }, judgesShownPrices: judgesShownPrices)
  }

  /// The indices of each garment's samples.
  package var garments: [Range<Int>] {
    var garments: [Range<Int>] = []
    var start = startIndex
    for index in indices {
      let next = index + 1
      guard next == endIndex || group(at: next) != group(at: index) else { continue }
      garments.append(start..<next)
      start = next
    }
    return garments
  }

  /// The number of garments that the samples show.
  package var groupCount: Int { garments.count }

  private func group(at index: Int) -> Int { table[rows[index]].group }
}
