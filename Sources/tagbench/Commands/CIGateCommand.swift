import Automation
import CommandKit
import Foundation

struct CIGateCommand: Command {
  static let about = About(
    "ci gate", "Gate the working tree on the branch that it will be merged into, and on the anchor.",
    discussion: """
      Each side runs by its own tagbench.json, files and pinned tagbench, and the baseline's program judges. The \
      status is that of `gate`. In a pull request's job on GitHub, it keeps one comment up to date.
      """,
    examples: ["tagbench ci gate --base origin/main", "tagbench ci gate --base HEAD --strict"])

  private struct Terms: ParameterGroup {
    @Option("tolerance", "POINTS", "As for `gate`", within: 0...100) var tolerance: Double?
    @Flag("strict", "As for `gate`") var strict
    @Flag("allow-removed", "As for `gate`") var allowRemoved
  }

  @Option("base", "REF", "The target branch; the baseline is where HEAD left it") var base = "origin/main"
  @Option("out", "DIR", "Where the runs, comment.md and gate.json go (default: runs/gate)") var out: URL?
  @Option("pull-request", "N", "Comment on this pull request, through `gh`") var pullRequest: Int?
  @Flag("photos", "Show photos in the change's report") var photos
  private var terms = Terms()

  func run() throws {
    let project = try ProjectFile.required()
    var gate = PullRequestGate(project, target: base, out: out ?? project.folder.appending(path: "runs/gate"))
    gate.gateFlags = terms.arguments.map { "--\($0.syntax.key)" + ($0.value.map { "=\($0)" } ?? "") }
    gate.showsPhotos = photos
    gate.pullRequest = pullRequest
    try gate.run().end()
  }
}

extension Verdict {
  /// Ends the program with the gate's status, unless that is 0.
  func end() throws(ExitStatus) {
    switch self {
    case .passed: return
    case .failed: throw .gateFailed
    case .notComparable: throw .notComparable
    }
  }
}
