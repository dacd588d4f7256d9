import Basics
import Foundation
import RunRecord

/// Every shard of one run, each finished and given once.
struct ShardSet {
  private static let mostMissingListed = 20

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
      let list = missing.prefix(Self.mostMissingListed).map { "\($0)/\(count)" }.joined(separator: ", ")
      let subject = missing.count == 1 ? "a shard is" : "\(missing.count) shards are"
      throw InputError(
        "\(subject) missing: \(list)",
        remedy: "Run what is missing with --shard, and name every shard's folder.")
    }
  }
}

extension ShardSet.Member {
  fileprivate init(_ folder: RunFolder) throws {
    let run = try folder.load()
    let path = folder.url.relativePath
    guard let shard = run.manifest.shard else {
      throw InputError(
        "this is a whole run, not a shard", file: path, remedy: "Merge only runs made with --shard.")
    }
    guard shard.isPossible, run.records.map(\.position) == run.manifest.positions else {
      throw InputError(
        "the shard is damaged: its records are not those of shard \(shard.index)/\(shard.count)", file: path,
        remedy: "Make it again with --force.")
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
      throw InputError(
        "this shard does not match \(earlierPath): they differ in \(differences.joined(separator: ", "))",
        file: path,
        remedy: "Run every shard with the same tagbench, files and flags.")
    }
    guard shard != earlier.shard else {
      throw InputError(
        "shard \(shard.index)/\(shard.count) is repeated: \(earlierPath) is the same shard", file: path,
        remedy: "Name each shard once.")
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
