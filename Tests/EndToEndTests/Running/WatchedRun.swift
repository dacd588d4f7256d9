import Foundation
import Testing

/// A `tagbench` in the background, seen from outside as an operator would see it. It dies with this object.
final class WatchedRun {
  private let process: Process

  init(_ process: Process) throws {
    self.process = process
    try process.run()
  }

  deinit { send(SIGKILL) }

  var isRunning: Bool { process.isRunning }

  /// The run's reader processes that are alive.
  var readers: [pid_t] {
    let all = (try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []
    return all.compactMap { pid_t($0) }.filter { Self.status(of: $0)?.parent == process.processIdentifier }
  }

  func send(_ signal: Int32) {
    if process.isRunning { kill(process.processIdentifier, signal) }
  }

  @discardableResult
  func finish() -> Int32 {
    process.waitUntilExit()
    return process.terminationStatus
  }

  /// Waits until `condition` holds, which must be while the run goes on.
  func wait(until condition: () throws -> Bool, at place: SourceLocation = #_sourceLocation) throws {
    while try !condition() {
      try #require(isRunning, "the run ended first", sourceLocation: place)
      usleep(2000)
    }
  }

  static func isAlive(_ identifier: pid_t) -> Bool { status(of: identifier) != nil }

  /// `nil` for a process that has ended, reaped or not.
  private static func status(of identifier: pid_t) -> (state: Substring, parent: pid_t?)? {
    let line = try? String(contentsOfFile: "/proc/\(identifier)/stat", encoding: .utf8)
    guard let fields = line?.split(separator: ")").last?.split(separator: " "), fields.count > 1,
      fields[0] != "Z"
    else { return nil }
    return (fields[0], pid_t(fields[1]))
  }
}
