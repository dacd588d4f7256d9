import Analysis
import CommandKit
import RunRecord

struct GateCommand: Command {
  static let about = About(
    "gate", "Pass or fail a run against a baseline, for a pull request.",
    discussion: """
      Brand accuracy fails when it falls by more than the tolerance. The other checks fail when they worsen by \
      more than the tolerance and by more than noise. New errors always fail. The status is 0 for a pass, 1 for \
      a failure and 3 when the runs cannot be compared.
      """,
    examples: [
      "tagbench gate runs/new --baseline runs/main",
      "tagbench gate runs/new --baseline runs/main --tolerance 0.5 --strict",
    ])

  var flags = ComparisonFlags()

  func run() throws {
    switch try flags.compare(RunFolder(flags.run).loadLabelled(to: "gate")).verdict {
    case .passed, .warned: return
    case .failed: throw ExitStatus.gateFailed
    case .notComparable: throw ExitStatus.notComparable
    }
  }
}
