import Judging
import RunRecord
import Statistics
import Synchronization

/// Some of a run's samples, of which any metric can be asked.
///
/// The photos of each garment lie side by side, in an order that does not depend on the dataset's.
package final class Cohort: RandomAccessCollection, Sendable {
  /// The samples of the whole run, which all its cohorts share.
  private let table: [JudgedSample]
  /// The rows of `table` that are in this cohort, in rising order.
  private let rows: [Int32]
  private let judgesShownPrices: Bool
  private let estimates = Mutex<[Metric: Estimate]>([:])

  private init(table: [JudgedSample], rows: [Int32], judgesShownPrices: Bool) {
    self.table = table
    self.rows = rows
    self.judgesShownPrices = judgesShownPrices
  }

  /// Each sample's `place` is its record's index in `records`.
  package convenience init(judging records: [SampleRecord], terms: JudgingTerms) {
    var samples = records.indices.map { JudgedSample(records[$0], place: $0, terms: terms) }
    let groups = samples.map { $0.group }
    let order = samples.indices.sorted { first, second in
      guard groups[first] == groups[second] else { return groups[first] < groups[second] }
      return records[first].id < records[second].id
    }
    samples.rearrange(in: order)
    self.init(table: samples, rows: Array(0..<Int32(samples.count)), judgesShownPrices: false)
  }

  /// A whole run, judged on its own terms.
  package convenience init(_ run: Run) { self.init(judging: run.records, terms: JudgingTerms(run)) }

  package var startIndex: Int { 0 }

  package var endIndex: Int { rows.count }

  package subscript(position: Int) -> JudgedSample {
    let sample = table[Int(rows[position])]
    return judgesShownPrices ? sample.asShown : sample
  }

  /// Visits the samples in order, several times as fast as a `for` loop, whose iterator copies each one again.
  func forEachSample(_ visit: (JudgedSample) -> Void) {
    if judgesShownPrices {
      for row in rows { visit(table[Int(row)].asShown) }
    } else {
      for row in rows { visit(table[Int(row)]) }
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
    // The lock is held throughout, so that the tables and the report never both work out one interval.
    estimates.withLock { estimates in
      if estimates[metric] == nil { estimates.merge(metric.estimates(in: self)) { known, _ in known } }
      return estimates[metric] ?? Estimate()
    }
  }

  /// The samples in the order of their records.
  package var inDatasetOrder: some Collection<JudgedSample> {
    let places = rows.map { table[Int($0)].place }
    var positionsByPlace = [Int32?](repeating: nil, count: (places.max() ?? 0) + 1)
    for (position, place) in places.enumerated() { positionsByPlace[place] = Int32(position) }
    return positionsByPlace.compactMap { $0 }.lazy.map { self[Int($0)] }
  }

  /// The same samples, judged by the prices that shoppers saw.
  package var asShown: Cohort { Cohort(table: table, rows: rows, judgesShownPrices: true) }

  package func filter(_ isIncluded: (JudgedSample) -> Bool) -> Cohort {
    var positions: [Int] = []
    var position = startIndex
    forEachSample { sample in
      if isIncluded(sample) { positions.append(position) }
      position += 1
    }
    return subset(at: positions)
  }

  /// The samples at `positions`, which must rise.
  package func subset(at positions: [Int]) -> Cohort {
    Cohort(table: table, rows: positions.map { rows[$0] }, judgesShownPrices: judgesShownPrices)
  }

  /// The positions of each garment's samples.
  package var garments: [Range<Int>] {
    var garments: [Range<Int>] = []
    var start = startIndex
    for position in indices {
      let next = position + 1
      guard next == endIndex || group(at: next) != group(at: position) else { continue }
      garments.append(start..<next)
      start = next
    }
    return garments
  }

  /// The number of garments that the samples show.
  package var groupCount: Int { garments.count }

  private func group(at position: Int) -> Int { table[Int(rows[position])].group }
}

extension Array {
  /// Moves the element at `order[i]` to `i`, without a second array.
  fileprivate mutating func rearrange(in order: [Int]) {
    var order = order
    for start in indices {
      var position = start
      while order[position] != start {
        let source = order[position]
        swapAt(position, source)
        order[position] = position
        position = source
      }
      order[position] = position
    }
  }
}
