import Foundation
import TestSupport
import Testing

@testable import Runner

/// A shell script stands in for a reader process that misbehaves; the end-to-end tests use the real one.
struct IsolatedReaderTests {
  private let scratch: Scratch
  /// More than a socket buffers, so that sending it has to wait too.
  private let photo = Data(count: 3_000_000)

  init() throws { scratch = try Scratch() }

  private func reader(running script: String, deadline: Double = 60) -> IsolatedReader {
    var settings = ReaderSettings(engine: .tesseract, models: nil, deadline: deadline)
    settings.executable = "/bin/sh"
    settings.arguments = ["sh", "-c", "echo $$ >>\"$0\"; \(script)", scratch["started"].path]
    return IsolatedReader(settings) { _ in }
  }

  private func started() throws -> [pid_t] {
    try scratch.text(of: "started").split(separator: "\n").compactMap { pid_t($0) }
  }

  @Test func aCrashIsTriedOnceMoreAndThenNamed() throws {
    let result = try reader(running: "ulimit -c 0; kill -SEGV $$").thumbnail(of: photo, longSide: 10)
    #expect(result == .failure(ReadFailure("the reader crashed (signal 11, Segmentation fault)")))
    #expect(try started().count == 2)
  }

  @Test func aHungProcessIsKilledAtTheDeadline() throws {
    let reader = reader(running: "exec sleep 600", deadline: 1.5)
    #expect(
      try reader.thumbnail(of: photo, longSide: 10)
        == .failure(ReadFailure("the reader timed out after 1.5 s")))
    #expect(try started().map { kill($0, 0) } == [-1])
  }

  @Test func anEngineThatNeverLoadsEndsTheRun() throws {
    let error = #expect(throws: ReaderWillNotStart.self) {
      try reader(running: "exit 3").transcript(of: photo)
    }
    #expect(error?.cause.hasPrefix("the reader crashed") == true)
    #expect(try started().count == 3)
  }
}
