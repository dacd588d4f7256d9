import Analysis
import Basics
import CommandKit
import Foundation
import Reporting
import RunRecord

/// The command line that `compare` and `gate` share.
struct ComparisonFlags: ParameterGroup {
  @Operand("RUN", "The run folder to judge") var run: URL
  @Option("baseline", "RUN", "The run folder to compare it with") var baseline: URL
  @Option("out", "DIR", "Where to write the report (default: into RUN)") var out: URL?
  @Option(
    "tolerance", "POINTS", "How far a check may worsen, in percentage points (default: 1)", within: 0...100)
  var tolerance: Double?
  @Flag("strict", "Fail on warnings too") var strict: Bool
  @Flag("allow-removed", "Judge the shared samples even if some of the baseline's are gone") var allowRemoved:
    Bool
  @Option("config", "FILE", "Take the gate's settings from this config, not from the run's") var config: URL?

  /// Writes the report, and prints its gist.
  func compare(_ current: Run) throws -> Comparison {
    var settings = try config.map { try HarnessConfig(file: $0).gate } ?? current.manifest.config.gate
    settings.tolerance = tolerance ?? settings.tolerance
    settings.strict = strict || settings.strict
    settings.allowRemoved = allowRemoved || settings.allowRemoved
    let comparison = try Comparison(run: current, baseline: RunFolder(baseline).load(), settings: settings)
    try RegressionFiles.write(comparison, to: out ?? run)
    Console.result(RegressionFiles.summary(comparison))
    Console.result("Report: \(RegressionFiles.comment(in: out ?? run).relativePath)")
    return comparison
  }
}

extension RunFolder {
  /// The finished run, which must have labels for the sake of `job`, such as "calibrate".
  func loadLabelled(to job: String) throws -> Run {
    let run = try load()
    guard run.hasLabels else {
      throw InputError(
        "the run has no labels, so there is nothing to \(job) on", file: url.relativePath,
        remedy: "Fill in the dataset's brand column, or another label, and run it again.")
    }
    return run
  }
}
