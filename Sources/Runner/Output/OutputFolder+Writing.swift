import Basics
import Foundation
import RunRecord

/// A run whose records are written, and whose tables and reports are still to come.
package struct UnpublishedRun {
  fileprivate var run: Run
  fileprivate var extras: RunExtras
}

extension OutputFolder {
  /// Starts the run afresh, and writes its samples. `baseline` only bears on which of them the report shows.
  package func writeSamples(of maker: some RunMaker, baseline: Run?) throws -> UnpublishedRun {
    try begin(maker.manifest)
    let recordsFile = try AtomicFile(folder.recordsFile)
    var run = Run(manifest: maker.manifest, records: [], aliases: maker.aliases, catalog: try maker.catalog)
    run.records.reserveCapacity(maker.manifest.positions.count)
    var timings: [SampleTiming] = []
    var shown = ShownSamples(baseline: baseline)
    try maker.makeSamples(in: folder) { sample in
      try recordsFile.append(sample.line)
      if let timing = sample.timing { timings.append(timing) }
      if maker.canShow(sample.record) { shown.consider(sample.record, at: run.records.count) }
      run.records.append(sample.record)
    }
    try recordsFile.commit(durable: true)

    let indices = shown.indices(limit: maker.manifest.config.report.shownSamples)
    let details = try maker.details(of: folder.samples(at: indices))
    return UnpublishedRun(run: run, extras: RunExtras(details: details, timings: timings))
  }

  /// Lets `publish` add the tables and reports, and only then marks the run complete.
  package func finish(_ unpublished: UnpublishedRun, publish: (Run, RunExtras) throws -> Void) throws {
    var run = unpublished.run
    try folder.write(aliases: run.aliases)
    if let catalog = run.catalog { try folder.write(catalog: catalog) }

    run.manifest.noteOutcome(of: run.records)
    run.manifest.complete = true
    _ = try alongside { [folder] in
      try folder.write(unpublished.extras)
    } do: {
      try publish(run, unpublished.extras)
    }

    // A run that read nothing stays unfinished, so that it can be repeated and is never a baseline.
    // A shard may be too small to judge that by, and has to stay fit for merging.
    let failure = NothingRead(run.records)
    if failure == nil || run.manifest.shard != nil { try complete(run.manifest) }
    if let failure { throw failure }
  }
}

extension RunManifest {
  /// Adds what only the finished records can tell.
  fileprivate mutating func noteOutcome(of records: [SampleRecord]) {
    // A shard sees only some records, and must stay equal to the others for `merge`.
    guard shard == nil else { return }
    if records.contains(where: { $0.garmentLabel != nil }) {
      sheetInputs.removeAll { $0 == "garment" || $0 == "garment_score" }
    }
    let lost = records.flatMap(\.lostPhotos)
    guard let first = lost.first else { return }
    let count = lost.count == 1 ? "1 photo" : "\(lost.count) photos"
    let warning = "\(count) could not be read, and the others of the sample were used. The first is \(first)."
    note([warning], about: [])
  }
}

/// Every sample of a run ended in an error.
struct NothingRead: Error, CustomStringConvertible {
  let description: String

  init?(_ records: [SampleRecord]) {
    guard let first = records.first, let cause = first.error, records.allSatisfy({ $0.error != nil }) else {
      return nil
    }
    description =
      "no sample could be read. The first is \(first.id): \(cause). samples.csv gives every cause."
  }
}
