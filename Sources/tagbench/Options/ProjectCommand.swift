import Automation
import CommandKit

/// A command that takes `run`'s flags, and reads them from tagbench.json when it is given no dataset.
protocol ProjectCommand: Command {}

extension ProjectCommand {
  /// The flags of `run` that only say where its own results go.
  private static var outputKeys: Set<String> { ["out", "force", "baseline", "shard"] }

  static func defaults(besides given: [Argument]) throws -> [Argument] {
    guard !given.contains(where: { $0.syntax.key == ProjectFile.datasetKey }),
      let project = try ProjectFile.nearest()
    else { return [] }
    let arguments = try project.arguments(for: RunCommand.syntax, besides: given)
    return Self.self == RunCommand.self ? arguments : arguments.filter { !outputKeys.contains($0.syntax.key) }
  }
}
