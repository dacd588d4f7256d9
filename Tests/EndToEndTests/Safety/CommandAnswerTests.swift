import Foundation
import TestSupport
import Testing

/// A command's answer is never stale, and never another photo's.
struct CommandAnswerTests {
  private let bench: RunBench

  init() throws { bench = try RunBench() }

  /// Writes read.py, which does `mischief` before it answers its photo of that `number`.
  private func writeReader(doing mischief: String = "pass", at number: Int = 2, lastly: String = "") throws {
    try bench.scratch.write("def read(): return 'NIKE'\n", to: "model.py")
    try bench.scratch.write(
      """
      import json, sys, time
      import model
      def say(text): print(text, flush=True)
      say('{"identity": "my-model 1.0"}')
      for number, request in enumerate(sys.stdin, 1):
          open(json.loads(request)["path"]).close()
          answer = json.dumps({"lines": [{"text": model.read()}]})
          if number == \(number):
              \(mischief)
          say(answer)
      \(lastly)
      """, to: "read.py")
  }

  private func run(_ command: String = "python3 -B read.py", _ flags: String...) throws -> Finished {
    try bench.scratch.run(bench.command(["--reader-command", command, "--jobs", "1", "--force"] + flags))
  }

  private func brands() throws -> Set<String> {
    Set(try bench.scratch.column("brand", of: "run/samples.csv"))
  }

  @Test func aChangeInAModuleThatTheCommandImportsIsSeen() throws {
    try writeReader()
    _ = try run()
    #expect(try brands() == ["Nike"])
    try bench.scratch.write("def read(): return 'PATAGONIA'\n", to: "model.py")
    _ = try run()
    #expect(try brands() == ["Patagonia"])
  }

  @Test func aRunThatResumesNeverMixesTwoModels() throws {
    try writeReader(doing: "if model.read() == 'NIKE': open('stuck', 'w').close(); time.sleep(600)", at: 4)
    let first = try bench.start("--reader-command", "python3 -B read.py", "--jobs", "1")
    try first.wait { bench.scratch.holds("stuck") }
    first.send(SIGKILL)
    first.finish()
    try bench.scratch.write("def read(): return 'PATAGONIA'\n", to: "model.py")
    #expect(try run().errors.contains("Resuming"))
    #expect(try brands() == ["Patagonia"])
  }

  /// Behind `cat`, which reads every request at once, only the count at the end can tell.
  @Test(
    arguments: [
      "say(answer); time.sleep(0.3)", #"say('{"level": "warn", "error": "slow"}'); time.sleep(0.3)"#,
    ],
    [("python3 -B read.py", 2), ("python3 -B read.py", RunBench.photoCount), ("cat | python3 -B read.py", 2)])
  func anAnswerTooManyEndsTheRunAndNothingIsKept(mischief: String, reader: (command: String, photo: Int))
    throws
  {
    try writeReader(doing: mischief, at: reader.photo)
    let refused = try run(reader.command, "--no-photos")
    #expect(refused.status == 2)
    #expect(refused.errors.contains("more than one answer"))
    #expect(!bench.isComplete())
    #expect(try !bench.scratch.files().values.contains { $0.range(of: Data(#""text":"NIKE""#.utf8)) != nil })
  }

  @Test(arguments: [
    ("say(answer); time.sleep(0.1); say('took 3 ms'); continue", ""), ("say(answer); sys.exit()", ""),
    ("pass", #"say('{"photos": 6}')"#), ("say('')", "time.sleep(600)"),
  ])
  func outputThatIsNoAnswerAndAnEarlyExitCostNothing(mischief: String, lastly: String) throws {
    try writeReader(doing: mischief, lastly: lastly)
    #expect(try run().status == 0)
    #expect(try brands() == ["Nike"])
  }

  @Test(.timeLimit(.minutes(5)), arguments: ["'.'", #"'\n'"#])
  func aCommandThatKeepsPrintingIsTimedOut(text: String) throws {
    try writeReader(doing: "while True: print(\(text), end='', flush=True); time.sleep(0.05)", at: 6)
    _ = try run("python3 -B read.py", "--deadline", "1")
    #expect(try bench.errors().map { $0?.contains("timed out") } == [nil, nil, nil, nil, nil, true])
  }

  @Test func aConfidenceUnderAnotherKeyIsRefused() throws {
    try writeReader(doing: #"answer = '{"lines": [{"text": "NIKE", "prob": 0.3}]}'"#)
    let refused = try run()
    #expect(refused.status == 2)
    #expect(refused.errors.contains(#"Rename it to "confidence""#))
  }
}
