import CommandKit
import Gate
import RunRecord

struct GateCommand: Command {
  static let about = About(
    "gate", "Pass or fail a run against a baseline, for a pull request.",
    discussion: """
      The runs are compared by a few scores on every sample, on the whole and on each slice. A score fails when it \
      worsens by more than its tolerance and by more than noise; brand accuracy fails on size alone. The status is 0 \
      for a pass, 1 for a failure and 3 when the runs cannot be compared.
      """,
    examples: [
      "tagbench gate runs/new --baseline runs/main",
      "tagbench gate runs/new --baseline runs/main --tolerance 0.5 --strict",
    ])

  var flags = ComparisonFlags()

  func run() throws {
    switch try flags.compare(needsLabels: true).verdict {
    case .passed, .warned: return
    case .failed: throw ExitStatus.gateFailed
    case .notComparable: throw ExitStatus.notComparable
    }
  }
}
