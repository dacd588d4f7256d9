import Basics
import Foundation
import RunRecord

/// A run whose records are written, and whose tables and reports are still to come.
///
/// It holds neither the inputs nor the records, so that the two need never be in memory together.
package struct UnpublishedRun {
  fileprivate var manifest: RunManifest
  fileprivate var aliases: [String: String]
  fileprivate var catalog: Data?
  fileprivate var details: [SampleDetail]
}

extension OutputFolder {
  /// Starts the run afresh, and writes its samples. `baseline` only bears on which of them the report shows.
  package func writeSamples(of maker: some RunMaker, baseline: Run?) throws -> UnpublishedRun {
    try begin(maker.manifest)
    let records = try AtomicFile(folder.recordsFile)
    let timings = try AtomicFile(folder.timingsFile)
    var shown = ShownSamples(baseline: baseline)
    var place = 0
    try maker.makeSamples(in: folder) { sample in
      try records.append(sample.line)
      if let timing = sample.timing { try timings.append(timing.line()) }
      if maker.canShow(sample.record) { shown.consider(sample.record, at: place) }
      place += 1
    }
    try records.commit(durable: true)
    try timings.commit()

    let places = shown.places(limit: maker.manifest.config.report.shownSamples)
    let details = try maker.details(of: folder.samples(at: places))
    return UnpublishedRun(
      manifest: maker.manifest, aliases: maker.aliases, catalog: try maker.catalog, details: details)
  }

  /// Lets `publish` add the tables and reports, and only then marks the run complete.
  package func finish(_ unpublished: UnpublishedRun, publish: (Run, RunExtras) throws -> Void) throws {
    try folder.write(aliases: unpublished.aliases)
    if let catalog = unpublished.catalog { try folder.write(catalog: catalog) }
    try folder.write(unpublished.details)

    var manifest = unpublished.manifest
    let records = try folder.records(expecting: manifest.positions.count)
    manifest.noteOutcome(of: records)
    manifest.complete = true
    let run = Run(
      manifest: manifest, records: records, aliases: unpublished.aliases, catalog: unpublished.catalog)
    try publish(run, RunExtras(details: unpublished.details, timings: folder.timings()))

    // A run that read nothing stays unfinished, so that it can be repeated and is never a baseline.
    // A shard may be too small to judge that by, and has to stay fit for merging.
    let failure = NothingRead(records)
    if failure == nil || manifest.shard != nil { try complete(manifest) }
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
