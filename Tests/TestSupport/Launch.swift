import Foundation

/// How a program ended and what it printed.
package struct Finished: Sendable {
  package var status: Int32
  package var output: String
  package var errors: String
}

extension Scratch {
  /// The `tagbench` that was built beside the tests.
  package static let binary = Bundle.main.bundleURL.appending(path: "tagbench")

  /// Runs the built `tagbench` in this folder, with a cache of its own and no optional model.
  @discardableResult
  package func tagbench(_ arguments: String..., environment: [String: String] = [:]) throws -> Finished {
    try run([Self.binary.path] + arguments, environment: environment)
  }

  /// Runs a command in this folder and waits for it.
  @discardableResult
  package func run(_ command: [String], environment: [String: String] = [:]) throws -> Finished {
    let logs = try Scratch()
    let process = process(for: command, environment: environment)
    process.standardOutput = try FileHandle(forWritingTo: logs.write("", to: "output"))
    process.standardError = try FileHandle(forWritingTo: logs.write("", to: "errors"))
    try process.run()
    process.waitUntilExit()
    return try Finished(
      status: process.terminationStatus, output: logs.text(of: "output"), errors: logs.text(of: "errors"))
  }

  /// A silent process in this folder, not yet started.
  package func process(for command: [String], environment: [String: String] = [:]) -> Process {
    let process = Process()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = command
    process.currentDirectoryURL = url
    process.environment = ProcessInfo.processInfo.environment
      .merging(InstalledModels.hidden) { $1 }
      .merging(["XDG_CACHE_HOME": self[".cache"].path]) { $1 }.merging(environment) { $1 }
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = FileHandle.nullDevice
    process.standardError = FileHandle.nullDevice
    return process
  }
}
