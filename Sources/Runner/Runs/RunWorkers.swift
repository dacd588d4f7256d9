import Datasets
import Foundation
import Observing
import RunRecord
import Workers

/// The means that a run works with, none of which changes its tables.
package struct RunWorkers {
  /// What one worker owns. Each starts its child process only when a photo needs it.
  struct Tools {
    /// `nil` in a run that observes no photo.
    let sessions: ObserverSessions?
    let converter: PhotoConverter
  }

  /// Quick samples travel in batches, so that handing them over costs less than doing them.
  private static let batchSize = 128

  let cache: ResultCache?
  let warn: @Sendable (String) -> Void
  private let pool: WorkerPool<Tools>
  private let makesThumbnails: Bool
  private let progress: ProgressDisplay

  package init(
    jobs: Int, observers: PhotoObservers?, deadline: Double, cache: ResultCache?, makesThumbnails: Bool,
    progress: ProgressDisplay, warn: @escaping @Sendable (String) -> Void
  ) {
    pool = WorkerPool(count: jobs) {
      Tools(
        sessions: observers.map { ObserverSessions($0, warn: warn) },
        converter: PhotoConverter(deadline: deadline, warn: warn))
    }
    self.cache = cache
    self.makesThumbnails = makesThumbnails
    self.progress = progress
    self.warn = warn
  }

  /// Does `work` for the sample at each position, and delivers the results in the same order.
  func process<Output: Sendable>(
    _ positions: [Int], isSlow: (Int) -> Bool, work: @escaping @Sendable (Int, Tools) throws -> Output,
    deliver: (Output) throws -> Void
  ) throws {
    progress.start(total: positions.count)
    defer { progress.eraseBar() }
    try pool.process(Self.batches(of: positions, isSlow: isSlow)) { batch, tools in
      try batch.map { try work($0, tools) }
    } deliver: { outputs in
      try outputs.forEach(deliver)
      progress.advance(by: outputs.count)
    }
  }

  /// `process`, with a closing line on how the samples went.
  func makeSamples(
    at positions: [Int], isSlow: (Int) -> Bool,
    work: @escaping @Sendable (Int, Tools) throws -> FinishedSample, deliver: (FinishedSample) throws -> Void
  ) throws {
    var reused = 0
    var failed = 0
    try process(positions, isSlow: isSlow, work: work) { sample in
      try deliver(sample)
      if sample.timing?.isCached == true { reused += 1 }
      if sample.record.error != nil { failed += 1 }
    }
    var remarks: [String] = []
    if reused > 0 { remarks.append("\(reused) read earlier") }
    if failed > 0 { remarks.append("\(failed) with an error") }
    progress.finish(remarks: remarks)
  }

  /// What `describe` gives for each of the shown samples, with its pictures.
  func makeDetails(
    of shown: [StoredSample], from inputs: RunInputs,
    describe: @escaping @Sendable (StoredSample) -> SampleDetail
  ) throws -> [SampleDetail] {
    let samples = inputs.samples
    let mostShown = min(samples.count, inputs.manifest.config.report.shownSamples)
    let thumbnailer = makesThumbnails ? Thumbnailer(showing: mostShown, of: samples, cache: cache) : nil
    var details: [SampleDetail] = []
    func isSlow(_: Int) -> Bool { true }
    try process(Array(shown.indices), isSlow: isSlow) { rank, tools in
      let record = shown[rank].record
      var detail = describe(shown[rank])
      try thumbnailer?.illustrate(
        &detail, of: samples[record.position], record: record, with: tools.converter)
      return detail
    } deliver: {
      details.append($0)
    }
    return details
  }

  /// Neighbouring positions in batches, each of which ends with its first slow sample or when it is full.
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
