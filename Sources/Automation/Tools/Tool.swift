import Basics
import Foundation

/// Another program, which is run to its end.
struct Tool {
  var command: [String]
  var folder: URL
  /// Changes to this process's environment; `nil` removes a variable.
  var environment: [String: String?] = [:]
  /// Whether its standard error is discarded, rather than reaching the user.
  var isQuiet = false

  /// Its exit status, and what it printed without the last line feed.
  func run(_ arguments: [String], input: Data? = nil) throws -> (status: Int32, output: String) {
    let process = Process()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = command + arguments
    process.currentDirectoryURL = folder
    process.environment = ProcessInfo.processInfo.environment.mapValues(Optional.some)
      .merging(environment) { _, change in change }.compactMapValues(\.self)
    let (requests, replies) = (Pipe(), Pipe())
    process.standardInput = requests
    process.standardOutput = replies
    if isQuiet { process.standardError = FileHandle.nullDevice }
    try process.run()
    // Each tool that is given input reads all of it before it prints.
    _ = input?.writeAll(to: requests.fileHandleForWriting.fileDescriptor)
    try requests.fileHandleForWriting.close()
    let output = String(decoding: try replies.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    process.waitUntilExit()
    // A signal's number must not pass for a status with a meaning, such as the gate's 1.
    let status = process.terminationStatus + (process.terminationReason == .exit ? 0 : 128)
    return (status, output.hasSuffix("\n") ? String(output.dropLast()) : output)
  }

  /// What it printed. Throws unless it succeeds.
  @discardableResult
  func output(_ arguments: [String], input: Data? = nil) throws -> String {
    let (status, output) = try run(arguments, input: input)
    guard status == 0 else { throw failure(of: arguments, status: status) }
    return output
  }

  func failure(of arguments: [String], status: Int32) -> ToolFailure {
    let name = URL(filePath: command[0]).lastPathComponent
    return ToolFailure(command: ([name] + arguments.prefix(1)).joined(separator: " "), status: status)
  }
}

/// A program failed, and has said why on standard error.
package struct ToolFailure: Error, CustomStringConvertible {
  private static let wrongInput: Int32 = 2
  private static let notFound: Int32 = 127

  var command: String
  var status: Int32

  /// Whether the remedy is the user's, and another try would end the same way.
  package var isWrongInput: Bool { [Self.wrongInput, Self.notFound].contains(status) }

  package var description: String {
    status == Self.notFound
      ? "`\(command)` could not be run. Install that program, and run the same command again."
      : "`\(command)` ended with status \(status), for the reason above."
  }
}
