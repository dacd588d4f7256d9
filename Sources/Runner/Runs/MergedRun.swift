import Foundation
import RunRecord

/// Joins shards into the run that one machine would have made.
package struct MergedRun: RunMaker {
  package let manifest: RunManifest
  package let aliases: [String: String]
  package let catalog: Data?
  private let shards: [ShardSet.Member]
  private let details: [String: SampleDetail]
  private let timings: [[SampleTiming]]

  /// Throws `InputError` for a shard that is missing, repeated, unfinished or from another run.
  package init(shards folders: [URL], includePhotos: Bool) throws {
    shards = try ShardSet(folders).members
    var manifest = shards[0].run.manifest
    manifest.formatVersion = RunManifest.currentFormatVersion
    manifest.shard = nil
    manifest.complete = false
    manifest.time = shards.map(\.run.manifest.time).min() ?? manifest.time
    for warning in shards.flatMap(\.run.manifest.warnings) where !manifest.warnings.contains(warning) {
      manifest.warnings.append(warning)
    }
    self.manifest = manifest
    aliases = shards[0].run.aliases
    catalog = shards[0].run.catalog
    timings = try shards.map { try $0.folder.timings() }

    var details: [String: SampleDetail] = [:]
    for shard in shards {
      let showsPhotos = try includePhotos && shard.folder.showsPhotos()
      for var detail in try shard.folder.details() {
        if !showsPhotos { detail.removePictures() }
        details[detail.id] = detail
      }
    }
    self.details = details
  }

  package func makeSamples(in _: RunFolder, deliver: (FinishedSample) throws -> Void) throws {
    let lines = try shards.map { try StoredFile($0.folder.recordsFile).rawLines() }
    for position in manifest.positions {
      let (index, shard) = position.quotientAndRemainder(dividingBy: shards.count)
      let record = shards[shard].run.records[index]
      let line = lines[shard][index] + [UInt8(ascii: "\n")]
      let timing = timings[shard].dropFirst(index).first
      try deliver(FinishedSample(record: record, line: line, timing: timing))
    }
  }

  /// Only a sample that its shard kept the details of can be shown, since the photos may be elsewhere.
  package func canShow(_ record: SampleRecord) -> Bool { details[record.id] != nil }

  package func details(of samples: [StoredSample]) -> [SampleDetail] {
    samples.compactMap { details[$0.record.id] }
  }
}
