import CommandKit
import Foundation
import Runner

struct MergeCommand: Command {
  static let about = About(
    "merge", "Join the shards of a run into one run folder.",
    discussion:
      "Needs neither the dataset nor the photos. A missing, repeated or mismatched shard is refused.",
    examples: ["tagbench merge shards/* --out runs/nightly"])

  @Operand("RUN", "The folder of each shard, in any order") var shards: [URL]
  var output = OutputFlags()

  func run() throws {
    for shard in shards { try output.requireApart(from: shard, role: "a shard") }
    try output.write(MergedRun(shards: shards, includePhotos: !output.noPhotos))
  }
}
