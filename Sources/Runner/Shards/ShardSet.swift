import Basics
import Foundation
import RunRecord

/// Every shard of one run, each finished and given once.
struct ShardSet {

  struct Member: Sendable {
    let folder: RunFolder
    let run: Run
    let shard: RunManifest.Shard
  }

  /// In the order of their numbers; never empty.
  let members: [Member]

  init(_ folders: [URL]) throws {
    members = try folders.map { try Member(RunFolder($0)) }.sorted { $0.shard.index < $1.shard.index }
    for (earlier, member) in zip(members, members.dropFirst()) { try member.check(follows: earlier) }
    let count = members.first?.shard.count ?? 1
    let missing = Set(1...count).subtracting(members.map(\.shard.index)).sorted()
    guard missing.isEmpty else {
      throw InputError(RunFault.missingShards(missing, of: count))
    }
  }
}

extension ShardSet.Member {
  fileprivate init(_ folder: RunFolder) throws {
    let run = try folder.load()
    let path = folder.url.relativePath
    guard let shard = run.manifest.shard else {
      throw InputError(RunFault.notAShard, file: path)
    }
    guard shard.isPossible, run.records.map(\.position) == run.manifest.positions else {
      throw InputError(RunFault.damagedShard(shard), file: path)
    }
    self.init(folder: folder, run: run, shard: shard)
  }

  fileprivate func check(follows earlier: Self) throws {
    let path = folder.url.relativePath
    let earlierPath = earlier.folder.url.relativePath
    let ours = try run.manifest.commonFacts()
    let theirs = try earlier.run.manifest.commonFacts()
    let differences = Set(ours.keys).union(theirs.keys).filter { ours[$0] != theirs[$0] }.sorted()
    guard differences.isEmpty else {
      throw InputError(RunFault.mismatchedShard(other: earlierPath, differences: differences), file: path)
    }
    guard shard != earlier.shard else {
      throw InputError(RunFault.repeatedShard(shard, other: earlierPath), file: path)
    }
  }
}

extension RunManifest {
  /// All that the shards of one run have in common, by name.
  ///
  /// Taken from the JSON, so that a field added to the manifest is compared without anyone thinking of it.
  fileprivate func commonFacts() throws -> [String: Data] {
    var fields = try JSONSerialization.jsonObject(with: StoredJSON.line(self)) as? [String: Any] ?? [:]
    let mayDiffer = ["time", "commit", "datasetName", "warnings"]
    let comparedInParts = ["shard", "components", "inputs"]
    for name in mayDiffer + comparedInParts { fields[name] = nil }

    fields["the number of shards"] = shard?.count
    for (name, version) in components { fields["the engine's \(name)"] = version }
    for (role, files) in Dictionary(grouping: inputs, by: \.role) {
      fields["the \(role.rawValue)"] = files.map(\.digest)
    }
    return try fields.mapValues { try JSONSerialization.data(withJSONObject: [$0], options: .sortedKeys) }
  }
}
