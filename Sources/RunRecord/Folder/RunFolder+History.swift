import Basics
import Foundation

/// What a history reads of each run.
extension RunFolder {
  var summaryFile: URL { url.appending(path: "summary.json") }

  package func summary() throws -> RunSummary {
    try RunSummary.read(from: summaryFile, as: .summary) ?? summaryInTables()
  }

  package func write(_ summary: RunSummary) throws {
    try AtomicFile.write(StoredJSON.document(summary), to: summaryFile)
  }

  /// Whether the folder still holds the run's samples, which a history keeps only for its latest nights.
  package var holdsSamples: Bool { StoredFile(recordsFile).isPresent || holdsSampleTable }

  /// The run with its samples. `aliases` stand in where the folder has not kept its own.
  package func pastRun(aliases: [String: String] = [:]) throws -> Run {
    if StoredFile(recordsFile).isPresent { return try load() }
    return try Run(manifest: manifest(), records: recordsInSampleTable(), aliases: aliases)
  }

  /// The config that `calibrate` recommended, where it was written into the run's `calibration` folder.
  package func calibratedConfig() throws -> HarnessConfig? {
    let file = url.appending(path: "calibration/config.json")
    guard let json = try? Data(contentsOf: file) else { return nil }
    return try HarnessConfig(json: json, file: file.relativePath)
  }
}
