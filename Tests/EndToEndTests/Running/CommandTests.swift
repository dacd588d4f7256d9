import Foundation
import TestSupport
import Testing

/// A user's own model, here a shell script that tells photos apart by their length.
@Suite(.serialized) struct CommandTests {
  private static let answer = #"{"lines": [{"text": "PATAGONIA"}]}"#

  private let bench: RunBench

  init() throws { bench = try RunBench() }

  /// Writes model.sh, which does `mischief` at the third photo and gives `answer` for the others.
  private func writeModel(identity: String = "one", answer: String = answer, mischief: String = ":") throws {
    let length = try Data(contentsOf: bench.photos()[2]).count
    try bench.scratch.write(
      """
      echo $$ >>starts
      echo '{"identity": "\(identity)"}'
      while read -r request; do
        path=$(echo "$request" | cut -d '"' -f 4)
        echo "$path" >>paths
        if [ "$(wc -c <"$path")" = \(length) ]; then \(mischief); fi
        echo '\(answer)'
      done
      """, to: "model.sh")
  }

  private func lines(of file: String) throws -> [Substring] {
    try bench.scratch.text(of: file).split(separator: "\n")
  }

  @Test func oneChildForEachWorkerSeesPhotosUnderNamesThatTellNothing() throws {
    try writeModel()
    try bench.succeed("--reader-command", "sh model.sh", "--jobs", "1")
    #expect(
      try bench.scratch.column("brand", of: "run/samples.csv") == Array(repeating: "Patagonia", count: 6))
    #expect(try lines(of: "starts").count == 1)
    let paths = try lines(of: "paths")
    #expect(paths.count == 6)
    #expect(!paths.contains { $0.contains("photos") || FileManager.default.fileExists(atPath: String($0)) })
  }

  @Test func anAskedForCacheFollowsTheCommandItsIdentityAndItsFiles() throws {
    func isReused(_ command: String, environment: [String: String] = [:]) throws -> Bool {
      try bench.scratch.run(
        bench.command(["--force", "--cache-commands", "--reader-command", command]), environment: environment)
      return try bench.reused().allSatisfy(\.self)
    }
    try writeModel(identity: "'\"$VERSION\"'")
    try bench.scratch.write("1", to: "weights.bin")
    #expect(try !isReused("sh model.sh weights.bin"))
    #expect(try isReused("sh model.sh weights.bin"))
    #expect(try !isReused("sh model.sh weights.bin --fast"))
    #expect(try !isReused("sh model.sh weights.bin", environment: ["VERSION": "2"]))
    try bench.scratch.write("2", to: "weights.bin")
    #expect(try !isReused("sh model.sh weights.bin"))
  }

  @Test(arguments: [
    ("echo 'out of luck' >&2; exit 9", "crashed (exit status 9)"),
    ("echo 'out of luck' >&2; sleep 600 & echo $! >helper; wait", "hung"),
    ("echo 'out of luck' >&2; echo loading...", #"it printed "loading...""#),
    (#"echo 'out of luck' >&2; echo '{"level": "info"}'"#, "garbled"),
    (#"echo 'out of luck' >&2; echo '{"error": "too dark"}'; continue"#, "too dark"),
  ])
  func mischiefCostsOnePhoto(mischief: String, cause: String) throws {
    try writeModel(mischief: mischief)
    let finished = try bench.succeed("--reader-command", "sh model.sh", "--deadline", "2")
    let errors = try bench.errors()
    #expect(errors.map { $0 != nil } == [false, false, true, false, false, false])
    #expect(errors[2]?.contains(cause) == true)
    #expect(finished.errors.contains("out of luck"))
    guard bench.scratch.holds("helper") else { return }
    #expect(try lines(of: "helper").compactMap { pid_t($0) }.map(WatchedRun.isAlive) == [false])
  }

  @Test(.timeLimit(.minutes(2))) func aCommandDiesWithItsRun() async throws {
    try writeModel(mischief: "sleep 600 & echo $! >helper.new; mv helper.new helper; wait")
    let run = try bench.start("--reader-command", "sh model.sh")
    try run.wait { bench.scratch.holds("helper") }
    let helper = try #require(lines(of: "helper").first.flatMap { pid_t($0) })
    run.send(SIGKILL)
    while WatchedRun.isAlive(helper) { try await Task.sleep(for: .milliseconds(5)) }
    #expect(run.finish() == SIGKILL)
  }

  @Test(arguments: ["no-such-model", "echo hello"]) func aCommandThatDoesNotStartIsWrongInput(command: String)
    throws
  {
    let finished = try bench.run("--reader-command", command)
    #expect(finished.status == 2)
    #expect(finished.errors.contains("identity"))
    #expect(!bench.scratch.holds("run"))
  }

  @Test func shardsOfACommandMergeIntoTheWholeRun() throws {
    try writeModel()
    try bench.succeed("--reader-command", "sh model.sh")
    for shard in 1...2 {
      try bench.succeed("--reader-command", "sh model.sh", "--shard", "\(shard)/2", out: "\(shard)")
    }
    try #require(bench.scratch.tagbench("merge", "1", "2", "--out", "merged").status == 0)
    #expect(try bench.tables(in: "merged") == bench.tables())
  }

  @Test(arguments: [["--garment-command", "sh model.sh"], ["--reader-command", "sh model.sh"]])
  func aCommandsGarmentTurnsTheSheetsIntoALabel(flags: [String]) throws {
    try writeModel(answer: #"{"lines": [{"text": "A"}], "garment": "sling_dress", "garmentScore": 0.9}"#)
    try #require(bench.scratch.run(bench.command(flags)).status == 0)
    let labels = try bench.scratch.column("garment", of: "photos/labels.csv")
    #expect(try bench.scratch.column("garment", of: "run/samples.csv") == labels.map { _ in "dress" })
    #expect(
      try bench.scratch.column("garment_correct", of: "run/samples.csv")
        == labels.map { $0 == "dress" ? "1" : "0" })
  }
}
