import CommandKit
import Gate

struct CompareCommand: Command {
  static let about = About(
    "compare", "Write the regression report of a run against a baseline.",
    discussion: """
      It writes what `gate` writes, but ends with status 0 whatever it finds, unless the runs share no sample. \
      When one run holds the phone's answers, it also shows how often the harness and the phone agree.
      """,
    examples: [
      "tagbench compare runs/new --baseline runs/main", "tagbench compare runs/phone --baseline runs/main",
    ])

  var flags = ComparisonFlags()

  func run() throws {
    let comparison = try flags.compare(needsLabels: false)
    if comparison.obstacle == .noSharedSamples { throw ExitStatus.notComparable }
  }
}
