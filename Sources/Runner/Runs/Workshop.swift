import Datasets
import Foundation
import RunRecord

/// The means that a run works with, none of which changes its tables.
package struct Workshop {
  /// Quick samples travel in batches, so that handing them over costs less than doing them.
  private static let batchSize = 128

  let cache: ReadingCache?
  let warn: @Sendable (String) -> Void
  private let workers: WorkerPool<any PhotoReader>
  private let makesThumbnails: Bool
  private let progress: ProgressDisplay

  /// Gives each of `jobs` workers a reader of its own.
  package init(
    jobs: Int, cache: ReadingCache?, makesThumbnails: Bool, progress: ProgressDisplay,
    warn: @escaping @Sendable (String) -> Void, makeReader: () -> any PhotoReader
  ) {
    workers = WorkerPool(count: jobs, makeTool: makeReader)
    self.cache = cache
    self.makesThumbnails = makesThumbnails
    self.progress = progress
    self.warn = warn
  }

  /// Does `work` for the sample at each position, and delivers the results in the same order.
  func makeSamples(
    at positions: [Int], isSlow: (Int) -> Bool,
    work: @escaping @Sendable (Int, any PhotoReader) throws -> FinishedSample,
    deliver: (FinishedSample) throws -> Void
  ) throws {
    progress.start(total: positions.count)
    defer { progress.eraseBar() }
    var (reused, failed) = (0, 0)
    try workers.process(Self.batches(of: positions, isSlow: isSlow)) { batch, reader in
      try batch.map { try work($0, reader) }
    } deliver: { samples in
      try samples.forEach(deliver)
      progress.advance(by: samples.count)
      reused += samples.count { $0.timing?.isCached == true }
      failed += samples.count { $0.record.error != nil }
    }
    let counts = [(reused, "read earlier"), (failed, "with an error")]
    progress.finish(remarks: counts.filter { $0.0 > 0 }.map { "\($0) \($1)" })
  }

  /// The details of the records at `places`: what `describe` gives for the n-th of them, and its pictures.
  func makeDetails(
    at places: [Int], in run: Run, samples: [Sample], engineDigest: String?,
    describe: @escaping @Sendable (_ rank: Int, SampleRecord) -> SampleDetail
  ) throws -> [SampleDetail] {
    let cache = cache.flatMap { entries in engineDigest.map { (entries, $0) } }
    let thumbnailer = makesThumbnails ? Thumbnailer(for: run.manifest, cache: cache) : nil
    var details: [SampleDetail] = []
    try workers.process(Array(places.indices)) { rank, reader in
      let record = run.records[places[rank]]
      var detail = describe(rank, record)
      try thumbnailer?.illustrate(&detail, of: samples[record.position], record: record, with: reader)
      return detail
    } deliver: {
      details.append($0)
    }
    return details
  }

  /// Runs of quick samples, each ending at the latest with a slow one.
  static func batches(of positions: [Int], isSlow: (Int) -> Bool) -> [ArraySlice<Int>] {
    var batches: [ArraySlice<Int>] = []
    var rest = positions[...]
    while !rest.isEmpty {
      let most = rest.prefix(batchSize)
      let batch = most.firstIndex(where: isSlow).map { most[...$0] } ?? most
      batches.append(batch)
      rest = rest.dropFirst(batch.count)
    }
    return batches
  }
}
