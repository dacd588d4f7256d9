import Basics
import Foundation
import TagPipeline

/// The stored part of a run folder, from which its tables and reports derive.
package struct RunFolder: Sendable {
  package let url: URL

  package init(_ url: URL) { self.url = url }

  package var manifestFile: URL { url.appending(path: "run.json") }
  package var recordsFile: URL { url.appending(path: "records.jsonl") }
  package var reportPage: URL { url.appending(path: "report.html") }
  package var chartsFolder: URL { url.appending(path: "charts") }
  package var detailsFolder: URL { url.appending(path: "details") }
  var aliasesFile: URL { detailsFolder.appending(path: "aliases.json") }
  var catalogFile: URL { detailsFolder.appending(path: "catalog.json") }
  var detailsFile: URL { detailsFolder.appending(path: "samples.jsonl") }
  var timingsFile: URL { detailsFolder.appending(path: "timings.jsonl") }

  /// Whether a run, finished or not, was started here.
  package var holdsRun: Bool { FileManager.default.fileExists(atPath: manifestFile.path) }

  /// The manifest of the run, finished or not.
  package func manifest() throws -> RunManifest {
    struct Header: Decodable { var formatVersion: Int }
    guard holdsRun else {
      throw InputError(StoredFault.notARunFolder, file: url.relativePath)
    }
    let version = try StoredFile(manifestFile).document(Header.self).formatVersion
    guard version <= RunManifest.currentFormatVersion else {
      throw InputError(StoredFault.laterFormat(version), file: manifestFile.relativePath)
    }
    return try StoredFile(manifestFile).document(RunManifest.self)
  }

  /// The finished run.
  package func load() throws -> Run {
    let manifest = try manifest()
    guard manifest.complete else {
      throw InputError(StoredFault.unfinishedRun, file: url.relativePath)
    }
    let records = try StoredFile(recordsFile).lines(SampleRecord.self)
    guard manifest.shard != nil || records.count == manifest.sampleCount else {
      throw StoredFile(recordsFile).damage(
        .missingSamples(found: records.count, expected: manifest.sampleCount))
    }
    let aliases = try StoredFile(aliasesFile).document([String: String].self)
    var run = Run(
      manifest: manifest, records: records, aliases: aliases,
      catalog: try StoredFile(catalogFile).contentsIfPresent())
    run.laterSettings = try settings(addedSince: manifest)
    return run
  }

  private func settings(addedSince manifest: RunManifest) throws -> Set<String> {
    struct Written: Decodable { var config: JSONValue }
    let written = try StoredFile(manifestFile).document(Written.self).config.settings
    return try Set(JSONValue(encoding: manifest.config).settings.keys).subtracting(written.keys)
  }

  /// The finished run, which must not be a shard. `role` says what the run is to the command.
  package func loadWhole(as role: String = "the run") throws -> Run {
    let run = try load()
    guard run.manifest.shard == nil else {
      throw InputError(StoredFault.onlyAShard(role: role), file: url.relativePath)
    }
    return run
  }

  /// Throws unless this folder's `run` has labels, for the sake of `job`, such as "calibrate".
  package func requireLabels(in run: Run, to job: String) throws(InputError) {
    guard !run.hasLabels else { return }
    throw InputError(StoredFault.noLabels(job: job), file: url.relativePath)
  }

  /// The samples that the report shows, the most instructive first; none where the file was not kept.
  package func details() throws -> [SampleDetail] {
    let file = StoredFile(detailsFile)
    return file.isPresent ? try file.lines(SampleDetail.self) : []
  }

  /// Each sample's timing, in dataset order; none where the file was not kept.
  package func timings() throws -> [SampleTiming] {
    let file = StoredFile(timingsFile)
    return file.isPresent ? try file.lines(SampleTiming.self) : []
  }

  /// The samples at these indices in `Run.records`.
  package func samples(at indices: [Int]) throws -> [StoredSample] {
    try StoredFile(recordsFile).lines(StoredSample.self, at: indices)
  }

  /// The text that the pipeline took, for the records at these indices.
  package func transcripts(at indices: [Int]) throws -> [Transcript?] {
    let observations = try StoredFile(recordsFile).lines(StoredObservations.self, at: indices)
    return observations.map { $0.transcript.map(Transcript.init) }
  }

  /// Opens the folder for writing; see `ResultFolder`.
  package func openResults(waiting: Bool = true) throws -> ResultFolder {
    let results = try ResultFolder(url, kind: "run", waiting: waiting)
    try adoptReleasedFiles(into: results)
    return results
  }

  /// Lets `write` renew some of the run's tables and reports, while no other tagbench can.
  package func update<Output>(_ write: () throws -> Output) throws -> Output {
    // A folder that holds no run must not be created or written to for the asking.
    _ = try manifest()
    let results = try openResults()
    defer { withExtendedLifetime(results) {} }
    return try write()
  }

  package func write(_ manifest: RunManifest) throws {
    let file = try AtomicFile(manifestFile)
    try file.append(StoredJSON.document(manifest))
    try file.commit(durable: true)
  }

  package func write(aliases: [String: String]) throws {
    try AtomicFile.write(StoredJSON.document(aliases), to: aliasesFile)
  }

  package func write(catalog: Data) throws { try AtomicFile.write(catalog, to: catalogFile) }

  package func write(_ extras: RunExtras) throws {
    try StoredFile(detailsFile).write(lines: extras.details)
    try StoredFile(timingsFile).write(lines: extras.timings)
  }
}
