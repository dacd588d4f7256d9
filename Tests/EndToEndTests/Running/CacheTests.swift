import Foundation
import TestSupport
import Testing

@Suite(.serialized) struct CacheTests {
  private static let file = ".cache/tagbench/readings-v1.sqlite"

  private let bench: RunBench

  init() throws { bench = try RunBench() }

  @Test func twoRunsShareTheCacheAndAThirdReadsNothing() throws {
    let runs = try ["one", "two"].map { try bench.start("--jobs", "2", out: $0) }
    #expect(runs.map { $0.finish() } == [0, 0])
    try bench.expectUndisturbedTables(in: "one")
    try bench.expectUndisturbedTables(in: "two")

    // No reader could meet this deadline, so transcripts and thumbnails alike must come from the cache.
    try bench.scratch.write(#"{"bands": {"high": 90}}"#, to: "config.json")
    try bench.scratch.write("brand,tier\nNew Brand,2\n", to: "catalog.csv")
    let third = try bench.succeed("--config", "config.json", "--catalog", "catalog.csv", "--deadline", "0.01")
    #expect(try bench.reused().allSatisfy(\.self))
    #expect(!third.errors.contains("timed out"))
    #expect(third.errors.contains("6 read earlier"))
    #expect(try bench.scratch.text(of: "run/details/samples.jsonl").ranges(of: #""thumbnail":"#).count == 6)
  }

  @Test func aDamagedCacheIsRebuilt() throws {
    try bench.scratch.write(String(repeating: "junk", count: 9000), to: Self.file)
    #expect(try bench.succeed().errors.contains("damaged"))
    try bench.expectUndisturbedTables()

    var bytes = try Data(contentsOf: bench.scratch[Self.file])
    let place = try #require(bytes.firstRange(of: Data(#""text":""#.utf8)))
    bytes[place.upperBound] = UInt8(ascii: "~")
    try bench.scratch.write(bytes, to: Self.file)
    try bench.succeed("--force")
    #expect(try bench.reused().count { !$0 } == 1)
    try bench.expectUndisturbedTables()
  }

  @Test func noCacheKeepsNothingAndNoPhotosShowsNone() throws {
    try bench.succeed("--no-cache", "--no-photos", "--shard", "1/6")
    #expect(!bench.scratch.holds(".cache"))
    #expect(try !bench.scratch.text(of: "run/details/samples.jsonl").contains("thumbnail"))
  }
}
