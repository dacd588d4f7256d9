import Foundation
import TestSupport
import Testing

/// Faults are caused from outside, with signals and limits; the program has no hooks for them.
@Suite(.serialized) struct FaultTests {
  private let bench: RunBench

  init() throws { bench = try RunBench() }

  /// One worker, and past its first photo.
  private func startReading() throws -> WatchedRun {
    let run = try bench.start("--no-cache", "--jobs", "1")
    try run.wait { bench.scratch.holds("run/journal-v1.sqlite") }
    return run
  }

  @Test(arguments: [SIGKILL, SIGINT]) func aRunKilledAtRandomMomentsGoesOn(signal: Int32) throws {
    var random = TestRandom(seed: UInt64(signal))
    var kills = 0
    while !bench.isComplete() {
      #expect(try bench.scratch.tagbench("compare", "run", "--baseline", "run").status == 2)
      let run = try signal == SIGKILL ? bench.start("--no-cache") : bench.start()
      // Later and later, so that the kills fall in every stage and the run does end.
      for _ in 0..<Int(Double.random(in: 0...20, using: &random) * pow(1.5, Double(kills)))
      where run.isRunning {
        usleep(5000)
      }
      run.send(signal)
      try #require([0, signal].contains(run.finish()))
      kills += 1
    }
    #expect(kills > 1)
    try bench.expectUndisturbedTables()
    #expect(try bench.names(in: "run").filter { $0.hasSuffix(".tmp") } == [])
  }

  @Test func resumingReusesWhatWasReadUnlessThePhotoChanged() throws {
    // A read-only file in the way of a table stops the run after all its reading.
    let first = try startReading()
    let obstacle = try bench.scratch.write("", to: "run/metrics.csv")
    try FileManager.default.setAttributes([.posixPermissions: 0o444], ofItemAtPath: obstacle.path)
    try #require(first.finish() != 0 && !bench.isComplete())
    try FileManager.default.removeItem(at: obstacle)

    let photo = try bench.photos()[1]
    try (Data(contentsOf: photo) + [0]).write(to: photo)
    #expect(try bench.succeed("--no-cache").errors.contains("Resuming"))
    #expect(try bench.reused() == [true, false, true, true, true, true])
    #expect(try bench.tables()["samples.csv"] == RunBench.undisturbed.get()["samples.csv"])
    #expect(
      try bench.names(in: "run").filter { $0.hasPrefix("journal") || $0.hasPrefix(".") } == [".tagbench-run"])
  }

  /// The limits stop the manifest, the journal and the details in turn.
  @Test(arguments: [1, 24, 120]) func aFullDiskIsStatusFourAndTheRunGoesOnLater(kilobytes: Int) throws {
    let limited = try bench.scratch.run(
      ["bash", "-c", "ulimit -f \(kilobytes); exec \"$@\"", "-"] + bench.command([]))
    #expect(limited.status == 4, "\(limited.errors)")
    #expect(limited.errors.contains("Free some space"), "\(limited.errors)")
    #expect(!bench.isComplete())
    try bench.succeed()
    try bench.expectUndisturbedTables()
  }

  @Test func aSecondRunOnOneFolderIsTurnedAway() throws {
    let first = try startReading()
    first.send(SIGSTOP)
    let second = try bench.run("--force")
    first.send(SIGCONT)
    #expect(second.status == 2)
    #expect(second.errors.contains("another tagbench"))
    #expect(first.finish() == 0)
    try bench.expectUndisturbedTables()
  }

  @Test func aReaderThatCrashesOnceCostsNothing() throws {
    let run = try startReading()
    kill(try #require(run.readers.first), SIGSEGV)
    #expect(run.finish() == 0)
    try bench.expectUndisturbedTables()
  }

  @Test func aHungReaderCostsOneRowWhichIsNotCached() throws {
    let run = try bench.start("--jobs", "1", "--deadline", "3")
    try run.wait { bench.scratch.holds("run/journal-v1.sqlite") }
    let reader = try #require(run.readers.first)
    kill(reader, SIGSTOP)
    #expect(run.finish() == 0)
    #expect(!WatchedRun.isAlive(reader))
    let errors = try bench.errors()
    #expect(errors.compactMap(\.self) == ["the reader hung, and timed out after 12 s of doing nothing"])

    try bench.succeed("--force")
    #expect(try bench.reused() == errors.map { $0 == nil })
    try bench.expectUndisturbedTables()
  }

  @Test(.timeLimit(.minutes(1))) func readersDieWithTheirRun() async throws {
    let run = try startReading()
    let reader = try #require(run.readers.first)
    run.send(SIGKILL)
    while WatchedRun.isAlive(reader) { try await Task.sleep(for: .milliseconds(5)) }
    #expect(run.finish() == SIGKILL)
  }
}
