import Basics
import Foundation

/// How a change or a night fared, from the best to the worst.
package enum Verdict: Comparable, Sendable {
  case passed, notComparable, failed

  /// The verdict that `tagbench gate` means by this exit status.
  fileprivate init?(status: Int32) {
    switch status {
    case 0: self = .passed
    case 1: self = .failed
    case 3: self = .notComparable
    default: return nil
    }
  }

  /// As a gate.json.
  var json: String {
    let name =
      switch self {
      case .passed: "passed"
      case .notComparable: "not_comparable"
      case .failed: "failed"
      }
    return #"{"formatVersion": 1, "verdict": "\#(name)"}"# + "\n"
  }
}

/// Runs `tagbench gate` with the first of some programs that can read the runs.
struct Judge {
  struct Ruling {
    var verdict: Verdict
    /// The whole comparison, in Markdown.
    var report: String
    /// A few lines for a terminal.
    var gist: String
    /// Whether the first program could not judge, so that another did.
    var isBySubstitute: Bool
  }

  var programs: [Tool]
  var flags: [String] = []

  /// Writes the comparison into `out` or, without one, into the run's own folder and report.
  func rule(on run: URL, against baseline: URL, out: URL? = nil, adding extra: [String] = []) throws -> Ruling
  {
    let added = Set(extra.map(Self.name))
    let arguments =
      ["gate", run.path, "--baseline", baseline.path, "--out", (out ?? run).path]
      + flags.filter { !added.contains(Self.name(of: $0)) } + extra
    var failure: ToolFailure?
    for (index, program) in programs.enumerated() where index == 0 || program.command != programs[0].command {
      let (status, gist) = try program.run(arguments)
      if let verdict = Verdict(status: status) {
        let report = try String(contentsOf: (out ?? run).appending(path: "regression.md"), encoding: .utf8)
        return Ruling(verdict: verdict, report: report, gist: gist, isBySubstitute: index > 0)
      }
      failure = program.failure(of: arguments, status: status)
      guard failure?.isWrongInput == true else { break }
    }
    throw failure ?? ToolFailure(command: "tagbench gate", status: 1)
  }

  /// Removes the verdict that a run folder holds, which would otherwise outlive a later run that fails.
  static func clearVerdict(of run: URL) throws {
    guard run.appending(path: "gate.json").isTaken else { return }
    try ResultFolder.update(run, kind: "run") {
      for name in ["gate.json", "junit.xml", "regression.md", "regression.csv", "report.md", "report.html"] {
        try ResultFolder.remove(run.appending(path: name))
      }
      try Backup.setAside(run.appending(path: "gate.json"))
    }
  }

  private static func name(of flag: String) -> Substring { flag.prefix { $0 != "=" } }
}
