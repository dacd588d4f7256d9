import Foundation
import TestSupport
import Testing

struct RunFolderSafetyTests {
  private let bench: RunBench

  init() throws {
    bench = try RunBench()
    try bench.scratch.write("id,text,brand\na,NIKE,Nike\nb,GAP,Gap\n", to: "photos/labels.csv")
  }

  @Test func aFinishedRunIsReplacedOnlyByForceAndLeavesNothingStale() throws {
    try bench.succeed(out: "before")
    try bench.succeed("--baseline", "before")
    try bench.scratch.write("mine", to: "run/notes.txt")
    let refused = try bench.run()
    #expect(refused.status == 2)
    #expect(refused.errors.contains("--force"))
    #expect(bench.scratch.holds("run/regression.md"))

    // This run fails at its first file of results, which shows the folder as it is at the start of the work.
    let rows = (0..<100).map { "s\($0),NIKE,Nike\n" }
    try bench.scratch.write("id,text,brand\n" + rows.joined(), to: "photos/labels.csv")
    try bench.scratch.run(["bash", "-c", "ulimit -f 16; exec \"$@\"", "-"] + bench.command(["--force"]))
    #expect(try bench.names(in: "run") == [".tagbench-run", "notes.txt", "run.json"])
    #expect(!bench.isComplete())
    try bench.succeed()
    #expect(try bench.scratch.text(of: "run/notes.txt") == "mine")
  }

  @Test func forceKeepsTheUsersOwnFilesInSubfolders() throws {
    try bench.succeed()
    let own = ["run/charts/mine.svg", "run/charts/notes.txt", "run/details/review.json"]
    for file in own { try bench.scratch.write("mine", to: file) }
    try bench.succeed("--force")
    #expect(try own.map(bench.scratch.text(of:)) == ["mine", "mine", "mine"])
  }

  @Test(arguments: ["cp -as \"$PWD/other\" run", "mkdir run; ln -s \"$PWD\"/other/* run"])
  func forceNeverWritesThroughALinkIntoAnotherRun(linking: String) throws {
    func state() throws -> String {
      try bench.scratch.run(["sh", "-c", "find other -type f | sort | xargs cksum"]).output
    }
    try bench.succeed(out: "other")
    let before = try state()
    try #require(bench.scratch.run(["sh", "-c", linking]).status == 0)
    try bench.scratch.write("id,text,brand\nz,ZARA,Zara\n", to: "photos/labels.csv")
    try bench.succeed("--force")
    #expect(try state() == before)
  }

  @Test(arguments: ["report.md", "run.json", "details/holiday.jpg"])
  func aFolderThatIsNoRunIsLeftAlone(file: String) throws {
    try bench.scratch.write("{}", to: "run/\(file)")
    #expect(try bench.run("--force").status == 2)
    #expect(try bench.scratch.text(of: "run/\(file)") == "{}")
    #expect(try bench.names(in: "run").count == 1)
  }

  @Test(arguments: [
    ("--baseline absent", "not a run folder"), ("--baseline run", "both the baseline and --out"),
    ("--engine neural --models absent", "absent"), ("--shard 0/2", "K/N"), ("--jobs 0", "--jobs"),
    ("--no-cache --cache here", "contradict"),
  ])
  func wrongUsageIsRefusedBeforeAnyWork(flags: String, cause: String) throws {
    let refused = try bench.scratch.run(bench.command(flags.split(separator: " ").map(String.init)))
    #expect(refused.status == 2, "\(refused.errors)")
    #expect(refused.errors.contains(cause), "\(refused.errors)")
    #expect(!bench.scratch.holds("run"))
  }

  @Test(arguments: ["photos/labels.csv", "photos/labels.csv/run"]) func aFileIsNoPlaceForARun(out: String)
    throws
  {
    let refused = try bench.run("--force", out: out)
    #expect(refused.status == 2)
    #expect(refused.errors.contains("no folder can be written"))
  }

  @Test func aRunThatReadsNothingIsStatusFourAndStaysUnfinished() throws {
    try bench.scratch.write("id,image,brand\na,gone.jpg,Nike\n", to: "photos/labels.csv")
    let failed = try bench.run()
    #expect(failed.status == 4)
    #expect(failed.errors.contains("no sample could be read"))
    #expect(!bench.isComplete())
    #expect(bench.scratch.holds("run/samples.csv"))
  }

  @Test func textSamplesGiveTheSameTablesWithAnyNumberOfJobs() throws {
    let rows = (0..<700).map { "\($0),\(["NIKE XL", "GAP 100% cotton", "blank"][$0 % 3]),Nike\n" }
    try bench.scratch.write("id,text,brand\n" + rows.joined(), to: "photos/labels.csv")
    try bench.succeed("--jobs", "1", out: "one")
    try bench.succeed("--jobs", "5", out: "five")
    #expect(try bench.tables(in: "one") == bench.tables(in: "five"))
  }

  @Test func scoringARunsOwnAnswersGivesItsMetrics() throws {
    try bench.succeed()
    let scored = try bench.scratch.tagbench(
      "score", "photos", "--predictions", "run/samples.csv", "--out", "scored")
    try #require(scored.status == 0, "\(scored.errors)")
    let own = try bench.scratch.text(of: "run/metrics.csv")
    // Predictions do not say which comps they came from.
    let expected = own.replacing(/comp_match_rate,.*/, with: "comp_match_rate,,,,0")
    #expect(try bench.scratch.text(of: "scored/metrics.csv") == expected)
  }
}
