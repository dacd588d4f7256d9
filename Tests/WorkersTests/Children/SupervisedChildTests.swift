import Foundation
import TestSupport
import Testing

@testable import Workers

/// Shell scripts stand in for children that misbehave; the end-to-end tests use the real ones.
struct SupervisedChildTests {
  private let scratch: Scratch
  private let warnings = Warnings()

  init() throws { scratch = try Scratch() }

  private func child(running script: String, deadline: Double = 60) -> SupervisedChild {
    let command = "cd '\(scratch.url.path)'; echo $$ >>started; echo ready; \(script)"
    return SupervisedChild(
      "the child", program: .shell(command: command), deadline: deadline, warn: warnings.add
    ) { _ = try $0.receiveLine() }
  }

  private func ask(_ child: SupervisedChild, _ question: String = "?") throws -> Result<String, Breakdown> {
    try child.perform { channel in
      try channel.send(line: Data(question.utf8))
      return String(decoding: try channel.receiveLine(), as: UTF8.self)
    }
  }

  private func identifiers(in file: String) throws -> [pid_t] {
    try scratch.text(of: file).split(separator: "\n").compactMap { pid_t($0) }
  }

  private func waitUntilGone(_ identifiers: [pid_t]) {
    while identifiers.contains(where: { ProcessStatus(of: $0)?.hasEnded == false }) { usleep(1000) }
  }

  @Test func oneChildDoesManyJobs() throws {
    let child = child(running: "exec cat")
    #expect(try ask(child, "one") == .success("one"))
    #expect(try ask(child, "two") == .success("two"))
    #expect(try identifiers(in: "started").count == 1)
  }

  @Test func aCrashIsTriedOnceMoreAndThenNamed() throws {
    // More than a pipe buffers, so that sending it has to wait too.
    let result = try ask(
      child(running: "ulimit -c 0; read -r _; kill -SEGV $$"), "?\n" + String(repeating: "x", count: 300_000))
    #expect(result == .failure(.crashed(how: "signal 11, Segmentation fault")))
    #expect(try identifiers(in: "started").count == 2)
  }

  @Test(.timeLimit(.minutes(5))) func aCrashIsNoticedThoughAGrandchildHoldsThePipe() throws {
    let result = try ask(child(running: "sleep 600 & echo $! >>helpers; read -r _; exit 7"))
    #expect(result == .failure(.crashed(how: "exit status 7")))
    waitUntilGone(try identifiers(in: "helpers"))
  }

  @Test(.timeLimit(.minutes(2))) func aBusyChildIsKilledWithItsWholeGroup() throws {
    let script = "sh -c 'echo $$ >helpers; while :; do :; done' & wait"
    #expect(try ask(child(running: script, deadline: 0.2)) == .failure(.timedOut(seconds: 0.2)))
    waitUntilGone(try identifiers(in: "started") + identifiers(in: "helpers"))
  }

  @Test func waitingDoesNotUseUpTheDeadline() throws {
    let child = child(running: "read -r _; sleep 1; echo late; read -r _", deadline: 0.2)
    #expect(try ask(child) == .success("late"))
  }

  @Test func aChildThatDoesNothingHasHung() throws {
    var deadline = Deadline(seconds: 5, from: ProcessUsage())
    try deadline.check(ProcessUsage(), afterWaiting: 19)
    #expect(throws: Breakdown.hung(seconds: 20)) { try deadline.check(ProcessUsage(), afterWaiting: 1) }
  }

  @Test(.timeLimit(.minutes(2)), arguments: ["while :; do printf .; done", "while :; do echo; done"])
  func printingDoesNotPutOffTheDeadline(script: String) throws {
    #expect(try ask(child(running: script, deadline: 0.2)) == .failure(.timedOut(seconds: 0.2)))
  }

  @Test func whatAChildPrintsLastIsReturned() throws {
    let child = child(running: "cat; sleep 0.1; echo; echo extra")
    #expect(try ask(child, "one") == .success("one"))
    #expect(child.finish(allowing: .seconds(60)) == [Data("extra".utf8)])
  }

  @Test func aChildThatNeverStartsEndsTheWork() throws {
    let program = ChildProgram.shell(command: "echo $$ >>'\(scratch["started"].path)'; exit 3")
    let child = SupervisedChild("the child", program: program, deadline: 60, warn: warnings.add) {
      _ = try $0.receiveLine()
    }
    let error = #expect(throws: ChildWillNotStart.self) { try child.prepare() }
    #expect(error?.cause == "the child crashed (exit status 3)")
    #expect(try identifiers(in: "started").count == 3)
  }
}
