import Basics
import Datasets
import RunRecord

/// What can be wrong with what a run, a scan or a merge was given.
package enum RunFault: InputFault {
  case onlyHoldout
  case emptySplit(String, known: [String])
  case unreadablePhoto(cause: String)
  case tooManyPhotos(id: String)
  case folderHoldsRun(isFinished: Bool)
  case folderHoldsOtherFiles(example: String)
  case missingShards([Int], of: Int)
  case notAShard
  case damagedShard(RunManifest.Shard)
  case mismatchedShard(other: String, differences: [String])
  case repeatedShard(RunManifest.Shard, other: String)
  case runOfHoldout

  private static let mostShardsListed = 20

  package var wording: Wording {
    switch self {
    case .onlyHoldout:
      Wording(
        "every sample is in the holdout, which is left out",
        remedy: "Pass --split holdout for the final look.")
    case .emptySplit(let split, let known):
      Wording(
        "no sample is in the split \"\(split)\"",
        remedy: known.isEmpty
          ? "Make splits with `tagbench dataset split`, or leave out --split."
          : "Its splits are: \(known.joined(separator: ", ")).")
    case .unreadablePhoto(let cause):
      Wording(cause, remedy: "Name a whole JPEG, PNG, HEIC or WebP photo.")
    case .tooManyPhotos(let id):
      Wording(
        "the sample \(id.quoted) has more than the limit of \(SamplePhoto.mostInSample) photos",
        remedy: "Give each garment an id of its own.")
    case .folderHoldsRun(let isFinished):
      Wording(
        "this folder already holds a \(isFinished ? "finished " : "")run",
        remedy: "Choose another --out, or pass --force to replace it.")
    case .folderHoldsOtherFiles(let example):
      Wording(
        "this folder is not a run, and holds other files such as \(example)",
        remedy: "Choose a new or empty folder for --out.")
    case .missingShards(let indices, let of):
      Wording(
        (indices.count == 1 ? "a shard is" : "\(indices.count) shards are") + " missing: "
          + indices.prefix(Self.mostShardsListed).map { "\($0)/\(of)" }.joined(separator: ", "),
        remedy: "Run what is missing with --shard, and name every shard's folder.")
    case .notAShard:
      Wording("this is a whole run, not a shard", remedy: "Merge only runs made with --shard.")
    case .damagedShard(let shard):
      Wording(
        "the shard is damaged: its records are not those of shard \(shard.index)/\(shard.count)",
        remedy: "Make it again with --force.")
    case .mismatchedShard(let other, let differences):
      Wording(
        "this shard does not match \(other): they differ in \(differences.joined(separator: ", "))",
        remedy: "Run every shard with the same tagbench, files and flags.")
    case .repeatedShard(let shard, let other):
      Wording(
        "shard \(shard.index)/\(shard.count) is repeated: \(other) is the same shard",
        remedy: "Name each shard once.")
    case .runOfHoldout:
      Wording(
        "this is a run of the holdout, which must inform no decision",
        remedy: "Calibrate on a run that was made without --split.")
    }
  }
}
