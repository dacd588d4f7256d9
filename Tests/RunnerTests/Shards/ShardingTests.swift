import RunRecord
import Testing

@testable import Runner

struct ShardingTests {
  @Test(arguments: [0, 1, 5, 100], [1, 3, 8]) func everySampleIsInExactlyOneShard(samples: Int, count: Int) {
    var manifest = RunManifest(datasetName: "any", sampleCount: samples)
    let shards = (1...count).map { index in
      manifest.shard = .init(index: index, count: count)
      return manifest.positions
    }
    #expect(shards.joined().sorted() == Array(0..<samples))
    #expect(shards.allSatisfy { (samples / count...samples / count + 1).contains($0.count) })
  }

  @Test(arguments: ["0/2", "3/2", "1", "1/", "/2", "1/2/3", "-1/2", "a/b", "1/0", "1/999999999999"])
  func refusesWhatIsNoShard(text: String) { #expect(RunManifest.Shard(text) == nil) }

  @Test func readsAShard() { #expect(RunManifest.Shard("3/8") == .init(index: 3, count: 8)) }
}
